"""Proposes a part for a maze solver: how to call it, and what to read."""
