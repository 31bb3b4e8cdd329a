"""Turns mazes, charts and containers into lists of plain shapes."""
