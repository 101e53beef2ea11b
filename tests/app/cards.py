"""Finding one's way in the grid of levels."""


def settle_cards(game):
    """It works out one card a frame."""
    game.wait(len(game.app.top.menu.cards) + 1)


def select_card(game, label):
    settle_cards(game)
    grid = game.app.top.menu
    for _ in [*grid.buttons, *grid.cards]:
        if grid.current().label.startswith(label):
            return grid.current()
        game.tap("RIGHT")
    raise AssertionError(f"no card {label!r} in {game.screen}")


def choose_card(game, label):
    select_card(game, label)
    game.tap("RETURN")
