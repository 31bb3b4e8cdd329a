"""A game over time: its moves, its review, practice and records."""
