"""The dashboard's figures by a plain recount of the log, sharing no code with the summaries."""

from collections import Counter, defaultdict
from datetime import timedelta
from statistics import mean

from app.admin import reports
from app.rules import days
from tests.support.site import dump


def ranked(counter):
    return sorted(counter.items(), key=lambda item: (-item[1], item[0]))


class Recount:
    def __init__(self, app, now):
        tables = dump(app)
        self.now, self.all_games, self.words = now, tables["games"], defaultdict(list)
        for guess in sorted(tables["guesses"], key=lambda guess: guess.turn):
            self.words[guess.game_id].append(guess.word)
        self.first_day = {}
        for game in sorted(self.all_games, key=lambda game: game.started_at):
            self.first_day.setdefault(game.player_id, game.started_at.date())

    def tables(self, filters):
        first = min(self.first_day.values())
        start = max(filters.start or first, first)
        end = min(filters.end or self.now.date(), self.now.date())
        games = self.games(filters, start, end)
        before = [None] * 6
        if first < start <= end:
            last = start - timedelta(days=1)
            before = self.headlines(filters, max(last - (end - start), first), last)
        current = days.oldest_current_number(self.now)
        shown = [game for game in games if filters.spoilers or game.number < current]
        idle = [g for g in games if g.status == "playing" and self.idle_days(g) >= 7]
        puzzles = [row for row in self.puzzles(shown) if row[2] >= 20]
        replays = Counter(self.puzzle(g) for g in shown if g.attempt > 1 or not g.daily)
        results = Counter(self.results(games))
        return {
            "headlines": list(zip(self.headlines(filters, start, end), before, strict=True)),
            "days": self.days(games, start, end),
            "openers": self.openers(shown),
            **{f"turn-{turn}": self.turn(shown, turn) for turn in range(1, 7)},
            "distribution": [("123456X"[n - 1], results[n]) for n in range(1, 8)],
            "abandoned": [
                (str(n + 1), sum(len(self.words[g.id]) == n for g in idle)) for n in range(6)
            ],
            "replayed": [(*puzzle, times) for puzzle, times in ranked(replays)],
            "hardest": sorted(puzzles, key=lambda row: -row[3]),
            "easiest": sorted(puzzles, key=lambda row: row[3]),
        }

    def games(self, filters, start, end):
        return [
            game
            for game in self.all_games
            if start <= game.started_at.date() <= end
            and filters.daily in (None, game.daily)
            and filters.hard in (None, game.hard)
            and filters.assisted in (None, game.assisted)
        ]

    def idle_days(self, game):
        return (self.now - game.last_played_at).days

    def puzzle(self, game):
        return days.date_of(game.number), game.word

    def results(self, games):
        """Guesses to win, or 7 for a loss, of each finished first attempt."""
        played = [(self.words[game.id], game.word) for game in games if game.attempt == 1]
        return [
            len(words) if word in words else 7
            for words, word in played
            if word in words or len(words) == 6
        ]

    def average_and_percent_won(self, games):
        results = self.results(games)
        wins = [result for result in results if result < 7]
        return mean(wins) if wins else None, 100 * len(wins) / len(results) if results else None

    def headlines(self, filters, start, end):
        games = self.games(filters, start, end)
        rows = self.days(games, start, end)
        return [
            mean(new + returning for _, new, returning, _, _ in rows) if rows else None,
            sum(row[1] for row in rows),
            len(games),
            sum(len(self.words[game.id]) for game in games),
            *reversed(self.average_and_percent_won(games)),
        ]

    def days(self, games, start, end):
        by_day, rows = defaultdict(list), []
        for game in games:
            by_day[game.started_at.date()].append(game)
        for day in (start + timedelta(days=n) for n in range((end - start).days + 1)):
            players = {game.player_id for game in by_day[day]}
            new = sum(self.first_day[player] == day for player in players)
            guesses = sum(len(self.words[game.id]) for game in by_day[day])
            rows.append((day, new, len(players) - new, len(by_day[day]), guesses))
        return rows

    def turn(self, games, turn):
        words = Counter(w[turn - 1] for game in games if len(w := self.words[game.id]) >= turn)
        return [(word, times, 100 * times / words.total()) for word, times in ranked(words)]

    def openers(self, games):
        by_opener = defaultdict(list)
        for game in games:
            by_opener[next(iter(self.words[game.id]), None)].append(game)
        return [
            (rank, *row, *self.average_and_percent_won(by_opener[row[0]]))
            for rank, row in enumerate(self.turn(games, 1), 1)
        ]

    def puzzles(self, games):
        by_puzzle = defaultdict(list)
        for game in games:
            by_puzzle[self.puzzle(game)].append(game)
        return [
            (*puzzle, len(results), mean(results), self.average_and_percent_won(played)[1])
            for puzzle, played in sorted(by_puzzle.items())
            if (results := self.results(played))
        ]


def assert_dashboard_equals_log(app, *choices):
    """Returns the recount, for a test that checks more."""
    now = days.now()
    with app.app_context():
        found = [reports.overview(filters, now, None) for filters in choices]
    recount = Recount(app, now)
    for filters, report in zip(choices, found, strict=True):
        if not recount.all_games:
            assert report.period is None
            continue
        shown = {
            name: table.rows
            for name, table in report.tables.items()
            if name not in ("refused", "brought")
        }
        shown["headlines"] = [row[1:] for row in shown["headlines"]]
        assert _rounded(shown) == _rounded(recount.tables(filters))
    return recount


def _rounded(tables):
    return {
        name: [
            [round(cell, 8) if isinstance(cell, float) else cell for cell in row] for row in rows
        ]
        for name, rows in tables.items()
    }
