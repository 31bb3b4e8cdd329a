"""The signatures in saved pictures, which say whether one may be replaced."""

MAKER = "Spamdesk"
UNSOLVED = ", unsolved"  # It follows the maker, if no route is drawn.
