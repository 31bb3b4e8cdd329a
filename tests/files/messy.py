"""Ways in which people and their editors save the same text."""

MESSY = {
    "clean": lambda text: text + "\n",
    "no last line end": lambda text: text,
    "byte-order mark": lambda text: f"\ufeff{text}\n",
    "windows line ends": lambda text: f"{text}\n".replace("\n", "\r\n"),
    "old mac line ends": lambda text: f"{text}\n".replace("\n", "\r"),
    "other case": lambda text: text.swapcase(),
    "trailing blanks": lambda text: f"{text}\n".replace("\n", " \t \n"),
    "blank lines": lambda text: f"\n  \n{text}\n\n\n",
    "title": lambda text: f"Week 3, puzzle #2\n\n{text}\n",
    "title made of markers": lambda text: f"Dead\n{text}\n",
}
