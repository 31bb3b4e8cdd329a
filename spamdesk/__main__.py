"""Makes `python -m spamdesk` work."""

import sys

from spamdesk.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
