from app.rules.colours import Row, score


def rows_for(answer, *guesses):
    """The rows that these guesses get."""
    return [Row(guess, score(guess, answer)) for guess in guesses]
