"""The files that come with Spamdesk."""

from collections.abc import Callable
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent


def bundled_folder(name: str) -> Path:
    """It is inside the package once installed, and beside it in a checkout."""
    return (
        PACKAGE / name if (PACKAGE / name).is_dir() else PACKAGE.parent / name
    )


def bundled(folder_name: str, pattern: str) -> dict[str, str]:
    """Each file's path by its title. A number in front only sets the order."""
    return {
        path.stem.partition("-")[2].replace("-", " ").capitalize(): str(path)
        for path in sorted(bundled_folder(folder_name).glob(pattern))
    }


def source_of(function: Callable[..., object]) -> tuple[str, list[str], int]:
    """Its file's name and lines, and its first line. A bundle has them too."""
    _, *folders, name = function.__module__.split(".")
    path = PACKAGE.joinpath(*folders, f"{name}.py")
    lines = path.read_text("utf-8").splitlines()
    return path.name, lines, function.__code__.co_firstlineno
