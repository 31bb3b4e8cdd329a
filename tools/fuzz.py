"""Fuzz one parser with atheris: fuzz.py READER [SECONDS]."""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["spamdesk"]):
    from spamdesk import SpamdeskError
    from tests.files.readers import READERS

if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in READERS:
        sys.exit(f"{__doc__} The readers: {', '.join(READERS)}")
    read, examples = READERS[sys.argv[1]]
    seconds = sys.argv[2] if len(sys.argv) > 2 else 180

    def attempt(data: bytes) -> None:
        with suppress(SpamdeskError):
            read(data)

    corpus = tempfile.mkdtemp(prefix="spamdesk-fuzz-")
    for number, example in enumerate(examples):
        Path(corpus, str(number)).write_bytes(example)
    limits = [f"-max_total_time={seconds}", "-timeout=20", "-max_len=600"]
    atheris.Setup(
        [sys.argv[0], corpus, f"-artifact_prefix={corpus}/", *limits], attempt
    )
    atheris.Fuzz()
