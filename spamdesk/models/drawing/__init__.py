"""Colours, shapes and picture formats, which need no window."""
