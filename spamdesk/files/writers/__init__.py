"""Mazes as text, as pixels and as SVG."""
