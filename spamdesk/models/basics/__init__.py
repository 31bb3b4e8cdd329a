"""Small things that every model uses: errors, positions and wording."""
