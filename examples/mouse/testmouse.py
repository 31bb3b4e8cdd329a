"""Asks for a maze and its two ends, and sends a Mouse through it.

Use input for each answer, and then read_maze and find_maze_paths.
"""
