"""The part that called the code, with its rules and a link to edit it."""

from collections.abc import Sequence

from spamdesk.views import skins
from spamdesk.views.widgets.buttons import Buttons, set_text, show_if
from spamdesk.views.widgets.code_box import CodeBox
from spamdesk.views.widgets.side_panel import Section, SidePanel

COLUMNS, INDENT, EDIT = 50, 4, "save_parts"


class PartSection(Section[tuple[Sequence[str], str]]):
    """The link is beside the heading, so that a low window still shows it."""

    def __init__(self, panel: SidePanel, buttons: Buttons) -> None:
        super().__init__(panel)
        look, self._can_edit = self.look, buttons.actions[EDIT].enabled
        heading = look.label(self, "HOW IT WAS CALLED", **look.as_heading)
        heading.grid(sticky="w", pady=look.px(4))
        self._edit = buttons.make(self, EDIT, kind=skins.LINK)
        self._edit.grid(row=0, column=1)
        self._code = CodeBox(self, look, 1, has_numbers=False)
        self._code.keep_columns(COLUMNS, look.code)
        self._rules = look.paragraph(self)
        for each in (self._code, self._rules):
            each.grid(columnspan=2, sticky="ew", pady=(0, look.px(4)))
        self.columnconfigure(0, weight=1)

    def show_part(self, lines: Sequence[str], rules: str) -> None:
        self.show((lines, rules), lines)
        show_if(self._edit, self._can_edit())

    def draw(self, content: tuple[Sequence[str], str]) -> None:
        lines, rules = content
        self._code.show(lines, 0)
        self._code.text["height"] = sum(
            1 + len(each) // (COLUMNS - INDENT) for each in lines
        )
        set_text(self._rules, rules)
        show_if(self._rules, rules)
