"""Ways to make a maze. `recipes.py` is the table of them."""
