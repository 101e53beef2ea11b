"""Finding a row of the tuning panel."""

from game.sim.rates import forms_of


def go_to_row(game, label):
    """Select it. For a form of a number, press the key for the next form until that one shows."""
    menu = game.play.panel.menu
    forms = forms_of(label)
    menu.index = next(
        n for n, row in enumerate(menu.rows()) if row.key in forms or row.label.startswith(label)
    )
    for _ in forms[1:]:
        if menu.current().key != label:
            game.tap("F")
    return menu.current()
