"""The solvers. Begin with `breadth_first.py`; `table.py` lists them all."""
