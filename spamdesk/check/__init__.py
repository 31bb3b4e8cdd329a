"""Checking a student's own code.

A part (`part.py`) says how to call the code, and names a subject: `mazes/` or
`containers/`. The engine tries any subject on its cases. If the user wrote no
part, `guessing/` writes one. `run/` holds the code within limits, on a copy.
"""
