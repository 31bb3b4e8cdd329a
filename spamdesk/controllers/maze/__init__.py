"""The Maze tab's controller."""
