"""The text commands, over the same models as the window."""
