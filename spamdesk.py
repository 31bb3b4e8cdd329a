"""Start Spamdesk from a checkout or as the bundled executable."""

import sys

from spamdesk.cli.main import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        # A bundle starts its workers by running itself again.
        from multiprocessing import freeze_support

        freeze_support()
    sys.exit(main())
