"""Spamsweeper: its rules, fair dealing, deduction and records."""
