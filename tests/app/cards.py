"""Finding one's way in the grid of levels."""


def settle_cards(game):
    game.wait(1)


def select_card(game, label):
    settle_cards(game)
    grid = game.app.top.menu
    for _ in grid.rows():
        if grid.current().label.startswith(label):
            return grid.current()
        game.tap("RIGHT")
    raise AssertionError(f"no card {label!r} in {game.screen}")


def choose_card(game, label):
    select_card(game, label)
    game.tap("RETURN")
