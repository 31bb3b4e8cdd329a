"""The one runner of students' code. It is no sandbox."""
