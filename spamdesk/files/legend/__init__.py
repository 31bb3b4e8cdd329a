"""What a file's symbols mean: guessed from evidence, or said by the user."""
