"""The solvers beyond the four of the two courses."""
