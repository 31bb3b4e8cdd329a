"""Text as people save it, turned into rows of symbols with no meaning yet."""
