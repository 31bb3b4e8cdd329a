"""The zip that makes an assignment a Gradescope autograder."""

import io
import re
import zipfile
from pathlib import Path

from spamdesk.check.part import Assignment
from spamdesk.files.bundled import PACKAGE

# The executable has no source of its own, but for this copy of it.
PACKED_SOURCE = PACKAGE / "source.zip"
EXECUTABLE = 0o100755 << 16
FIND_PYTHON = """#!/usr/bin/env bash
root=/autograder

find_python() {
    for python in python3 python3.14 python3.13 python3.12 python3.11; do
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' \\
            2>/dev/null && return
    done
    return 1
}
"""
SETUP = """
# Spamdesk needs Python 3.11 or newer, and Ubuntu 22.04 comes with 3.10.
set -e
if ! find_python; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y python3.11
    find_python
fi
"""
RUN = """
mkdir -p "$root/results" "$root/submission"
results=$root/results/results.json
# This stands if the check cannot run at all.
echo '{"score": 0, "output": "The check could not run. Tell your teacher."}' \\
    >"$results"
find_python && "$python" "$root/source/run_spamdesk.py" \\
    check "$root/submission" \\
    --assignment "$root/source/assignment/parts.py" --gradescope "$results"
exit 0
"""
LAUNCHER = """from spamdesk.cli.main import main

if __name__ == "__main__":
    raise SystemExit(main())
"""


def packed_source() -> bytes:
    """Give a zip of the package, less the window, which it never opens."""
    if PACKED_SOURCE.exists():
        return PACKED_SOURCE.read_bytes()
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in sorted(PACKAGE.rglob("*.py")):
            name = file.relative_to(PACKAGE.parent).as_posix()
            if name.split("/")[1] not in ("views", "controllers"):
                archive.writestr(
                    zipfile.ZipInfo(name),
                    file.read_bytes(),
                    zipfile.ZIP_DEFLATED,
                )
    return packed.getvalue()


def kit(assignment: Assignment) -> bytes:
    files = {
        "setup.sh": FIND_PYTHON + SETUP,
        "run_autograder": FIND_PYTHON + RUN,
        "run_spamdesk.py": LAUNCHER,
        "assignment/parts.py": assignment.text,
    }
    packed = io.BytesIO(packed_source())
    with zipfile.ZipFile(packed, "a") as archive:
        for name, text in files.items():
            member = zipfile.ZipInfo(name)
            member.external_attr, member.create_system = EXECUTABLE, 3  # Unix.
            archive.writestr(member, text)
        for name in set(
            re.findall(r"(?m)^\s*(?:from|import) (\w+)", assignment.text)
        ):
            helper = Path(assignment.path).with_name(f"{name}.py")
            if helper.is_file() and name not in ("parts", "spamdesk"):
                archive.writestr(f"assignment/{name}.py", helper.read_bytes())
    return packed.getvalue()
