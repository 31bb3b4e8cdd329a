"""The queue benchmark: what is timed, how, and what the timings mean."""
