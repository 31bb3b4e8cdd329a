"""The built-in assignments. Each is an ordinary file of parts."""
