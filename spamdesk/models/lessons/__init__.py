"""Solutions as the window shows them: at their end, and at every step."""
