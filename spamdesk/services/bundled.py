"""The files that come with Spamdesk."""

from pathlib import Path


def bundled(folder_name: str, pattern: str) -> dict[str, str]:
    """Each file's path by its title. A number in front only sets the order."""
    package = Path(__file__).resolve().parent.parent
    inside = package / folder_name
    folder = inside if inside.is_dir() else package.parent / folder_name
    return {
        path.stem.partition("-")[2].replace("-", " ").capitalize(): str(path)
        for path in sorted(folder.glob(pattern))
    }
