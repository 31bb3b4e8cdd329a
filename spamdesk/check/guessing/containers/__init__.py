"""Proposes a part for a queue or a stack, by what its methods do."""
