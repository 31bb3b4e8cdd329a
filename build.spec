"""PyInstaller's recipe: one file on Linux, two on Windows, an .app on macOS."""

import io
import re
import sys
from pathlib import Path

from PIL import Image
from PyInstaller.utils.hooks import collect_submodules

sys.path.insert(0, SPECPATH)
from spamdesk import __version__
from spamdesk.check.grading.kit import PACKED_SOURCE, packed_source
from spamdesk.views.artwork import icon

ICON_SIDE = 256
# The standard library would pull these in, but Spamdesk never uses them.
UNUSED = ["_hashlib", "_ssl", "bz2", "lzma", "readline", "ssl", "xmlrpc"]
# Of Pillow, only lettering and four kinds of picture are used. It loads Ppm too.
PICTURE_PLUGINS = ["Png", "Gif", "Bmp", "Jpeg", "Ppm"]
UNUSED += [
    name
    for name in collect_submodules("PIL")
    if name.endswith("ImagePlugin")
    and name.removeprefix("PIL.").removesuffix("ImagePlugin") not in PICTURE_PLUGINS
]
UNUSED += [
    f"PIL.{name}"
    for name in (
        "_avif", "_imagingcms", "_imagingmath", "_imagingtk", "_webp",
        "ImageCms", "ImageQt", "ImageShow", "ImageTk",
    )
] + ["numpy"]  # fmt: skip
# Tcl's time zones and translations: hundreds of files to unpack at each start.
UNUSED_DATA = re.compile(r"_(tcl|tk)_data[/\\](tzdata|msgs|images)[/\\]")
# Spamdesk does not need these either, but students' files often do.
FOR_USERS_FILES = [
    "abc", "argparse", "array", "bisect", "cProfile", "cmath", "collections",
    "copy", "csv", "ctypes", "dataclasses", "datetime", "decimal", "doctest",
    "enum", "fileinput", "fractions", "functools", "graphlib", "heapq",
    "itertools", "json", "logging", "math", "operator", "pprint", "queue",
    "random", "re", "statistics", "string", "textwrap", "threading", "timeit",
    "tracemalloc", "typing", "unittest", "unittest.mock", "warnings",
]  # fmt: skip
# The Maze tab shows the source of these.
SHOWN_SOURCE = [f"spamdesk/models/{each}" for each in ("solvers", "solvers/more", "generators")]
# An assignment is read as text, and a kit for Gradescope holds all the source.
SHOWN_SOURCE += ["spamdesk/assignments"]
source_path = Path(workpath) / PACKED_SOURCE.name
source_path.write_bytes(packed_source())

# What may be dropped on the Dock icon.
MAC_DOCUMENTS = {
    "CFBundleTypeName": "Maze",
    "CFBundleTypeRole": "Editor",
    "LSHandlerRank": "Alternate",
    "LSItemContentTypes": ["public.data"],
}

is_linux = sys.platform == "linux"
icon_path = str(Path(workpath) / "icon.png")
Image.open(io.BytesIO(icon(ICON_SIDE))).save(icon_path)

analysis = Analysis(
    ["spamdesk.py"],
    datas=[
        *((name, f"spamdesk/{name}") for name in ("mazes", "examples")),
        *((f"{folder}/*.py", folder) for folder in SHOWN_SOURCE),
        (str(source_path), "spamdesk"),
    ],
    hiddenimports=["spamdesk.parts", *FOR_USERS_FILES, *collect_submodules("spamdesk.cli")],
    excludes=UNUSED,
)
code = PYZ(analysis.pure), analysis.scripts
datas = [each for each in analysis.datas if not UNUSED_DATA.match(each[0])]
contents = analysis.binaries, datas

if sys.platform == "darwin":
    program = EXE(*code, name="spamdesk", exclude_binaries=True, console=False)
    BUNDLE(
        COLLECT(program, *contents, name="spamdesk"),
        name="Spamdesk.app",
        icon=icon_path,
        version=__version__,
        info_plist={"CFBundleDocumentTypes": [MAC_DOCUMENTS]},
    )
elif is_linux:
    EXE(*code, *contents, name="spamdesk", strip=True)
else:
    # The text commands need a console, which Windows Terminal cannot hide.
    for name, console in (("spamdesk", True), ("spamdesk-window", False)):
        EXE(*code, *contents, name=name, console=console, icon=icon_path)
