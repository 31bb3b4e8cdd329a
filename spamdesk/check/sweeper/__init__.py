"""A student's Spamsweeper: games to try, and a judge of how they stand."""
