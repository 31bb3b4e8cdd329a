"""The Sweeper tab."""
