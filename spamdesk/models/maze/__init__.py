"""Mazes. Begin with `maze.py`, then `search/`, and last `replay/`."""
