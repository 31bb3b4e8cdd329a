"""Checking a queue or a stack. `checking.py` ties the steps together."""
