"""Writes a part for code that has none. A guess only ever proposes a part."""
