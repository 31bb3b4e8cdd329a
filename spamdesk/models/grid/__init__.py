"""What a maze is made of: cells, headings, routes, and their text."""
