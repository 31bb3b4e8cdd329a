"""Reads and writes mazes, boards, pictures and stored data."""
