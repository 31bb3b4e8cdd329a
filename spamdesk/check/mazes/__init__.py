"""Checking a maze solver. `checking.py` ties the steps together."""
