"""Mazes: reading, making, solving, counting and replaying."""
