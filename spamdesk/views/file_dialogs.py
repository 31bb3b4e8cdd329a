"""The system's file dialogs. On X11, Tk's own gets more room."""

import tkinter as tk
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tkinter import filedialog
from typing import Any

from spamdesk.controllers.context import CANCEL, FileTypes
from spamdesk.views.look import Look
from spamdesk.views.platform import IS_MAC, IS_WINDOWS

X11_SIZE = (720, 440)
REPLACE = "Replace it"
X11_DIALOG, X11_FOLDER_DIALOG = ".__tk_filedialog", ".__tk_choosedir"
KNOWN_ENDINGS = {
    ".bmp", ".csv", ".dat", ".gif", ".html", ".jpeg", ".jpg", ".json", ".maze",
    ".mbf", ".pdf", ".png", ".py", ".svg", ".txt",
}  # fmt: skip


class FileDialogs:
    """Each dialog opens in the folder where the last one was."""

    def __init__(self, root: tk.Tk, look: Look) -> None:
        self._root, self._look = root, look
        self.on_change: Callable[[bool], None] = lambda _: None
        self._open_count = 0
        self._folder: str | None = None

    def ask(self, title: str, text: str, answers: Sequence[str]) -> str | None:
        raise NotImplementedError

    @contextmanager
    def _interrupting(self) -> Iterator[None]:
        """Tell `on_change` when the first dialog opens and the last closes."""
        self._open_count += 1
        if self._open_count == 1:
            self.on_change(True)
        try:
            yield
        finally:
            self._open_count -= 1
            if self._open_count == 0:
                self.on_change(False)

    def ask_to_open(self, title: str, types: FileTypes) -> str | None:
        # A Mac would grey out every file whose ending is not listed.
        options = self._options(title, {} if IS_MAC else types)
        return self._run(filedialog.askopenfilename, **options)

    def ask_for_folder(self, title: str) -> str | None:
        options = self._options(title, {})
        del options["filetypes"]
        return self._run(filedialog.askdirectory, **options)

    def ask_to_save(
        self, title: str, types: FileTypes, name: str
    ) -> str | None:
        """Ask for a path. The chosen kind of file gives `name` its ending."""
        options = self._options(title, types)
        if Path(name).is_absolute():
            options["initialdir"] = Path(name).parent
        is_native = IS_MAC or IS_WINDOWS
        if not is_native:  # Its question would not be in our style.
            options["confirmoverwrite"] = False
        kind = tk.StringVar(self._root, next(iter(types)))
        endings = {each: types[each].removeprefix("*") for each in types}
        typed = self._run(
            filedialog.asksaveasfilename,
            initialfile=Path(name).name,
            # Windows adds an ending only if it has one to begin with.
            defaultextension=endings[kind.get()] if IS_WINDOWS else "",
            typevariable=kind,
            **options,
        )
        if not (path := typed):
            return None
        if Path(path).suffix.lower() not in KNOWN_ENDINGS:
            path += endings.get(kind.get(), "")  # As for "week3.v2".
        if (is_native and path == typed) or not Path(path).exists():
            return path
        question = f"There is a file called {Path(path).name} already."
        answer = self.ask("Replace the file?", question, [REPLACE, CANCEL])
        return path if answer == REPLACE else None

    def _options(self, title: str, types: FileTypes) -> dict[str, Any]:
        if not (IS_MAC or IS_WINDOWS):
            self._hide_dot_files()
            self._look.styles.dress_file_dialog()
            self._root.after_idle(self._enlarge)
        return {
            "parent": self._root,
            "title": title,
            "initialdir": self._folder,
            "filetypes": [
                (kind, patterns.replace("*.", ".").split())
                for kind, patterns in types.items()
            ],
        }

    def _run(self, dialog: Callable[..., Any], **options: Any) -> str | None:
        with self._interrupting():
            path: str = dialog(**options)
        if not path:  # Cancel gives "" or ().
            return None
        self._folder = str(Path(path).parent)
        return path

    def _hide_dot_files(self) -> None:
        self._root.tk.call("auto_load", "::tk::dialog::file::")
        self._root.tk.call("set", "::tk::dialog::file::showHiddenBtn", 1)
        self._root.tk.call("set", "::tk::dialog::file::showHiddenVar", 0)
        # Tk keeps its dialog for next time, in what may be the last theme.
        self._root.tk.call("destroy", X11_DIALOG, X11_FOLDER_DIALOG)

    def _enlarge(self) -> None:
        """Enlarge Tk's dialog, once it is built and before it is centred."""
        root, call = self._root, self._root.tk.call
        width = min(self._look.px(X11_SIZE[0]), root.winfo_width())
        height = min(self._look.px(X11_SIZE[1]), root.winfo_height())
        for box in (X11_DIALOG, X11_FOLDER_DIALOG):
            if not call("winfo", "exists", box):
                continue
            call("pack", "propagate", box, False)
            call(box, "configure", "-width", width, "-height", height)
            # The list of files has black text, and no option to change that.
            files, ink = f"{box}.contents.icons", self._look.palette.text
            with suppress(tk.TclError):
                space = call("info", "object", "namespace", files)
                call("set", f"{space}::fill", ink)
                canvas = f"{files}.cHull.canvas"
                call(canvas, "itemconfigure", "text", "-fill", ink)
