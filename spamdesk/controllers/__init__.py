"""Turn clicks and answers into model calls, and models into screens.

Nothing here imports Tk. A controller knows its view only as something that
can `show` a screen, which is a plain value.
"""
