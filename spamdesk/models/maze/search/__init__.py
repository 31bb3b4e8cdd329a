"""The searches, one to a file. `solvers.py` is the table of them."""
