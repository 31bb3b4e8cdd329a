"""The manual's examples must do what they show."""

import doctest
import re
import shlex

import pytest

from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if ">>>" in text_of(page)],
    ids=lambda page: page.name,
)
def test_python_examples(page):
    failed, attempted = doctest.testfile(
        str(page), module_relative=False, encoding="utf-8"
    )
    assert attempted > failed == 0


@pytest.mark.parametrize(
    ("command", "output"),
    [
        found
        for page in PAGES
        for found in re.findall(
            r"```console\n\$ .*?spamdesk\S* (.*?)\n(.*?)```",
            text_of(page),
            re.DOTALL,
        )
    ],
)
def test_command_examples(command, output, run, monkeypatch):
    monkeypatch.chdir(ROOT)
    done = run(*shlex.split(command))
    assert (done.status, done.out.replace("\\", "/")) == (
        int("FAILED" in output),
        output,
    )


def test_links_lead_somewhere():
    targets = [
        page.parent / link
        for page in PAGES
        for link in re.findall(r"\]\(([^)#]+)", text_of(page))
    ]
    assert targets
    assert [target for target in targets if not target.exists()] == []
