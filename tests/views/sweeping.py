"""What the tests of the Sweeper tab share."""

LAYOUT = "*...\n....\n..*."


def click(app, *positions, **options):
    app.cells(app.view.board, *positions, **options)


def game(app):
    return app.application.controller("Sweeper").session.game


def figure(app, name):
    return app.view.figures.values[name]["text"]


def written(app):
    board = app.view.board
    return [
        board.itemcget(item, "text")
        for item in board.find_all()
        if board.type(item) == "text"
    ]
