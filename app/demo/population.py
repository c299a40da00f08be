"""Who plays what, and when: two years of a slowly growing simulated site."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import accumulate
from random import Random
from typing import NamedTuple

from app.answers.shipped import original_word
from app.demo.guessing import Guesser
from app.rules import days
from app.rules.colours import Row
from app.rules.words import Word

DAYS = 730
_HOURS_OF_PLAY = timedelta(hours=23, minutes=30)  # so that every game ends on the day it began
_NEW_CHANCE, _DAILY_CHANCE, _ANOTHER_CHANCE = 0.1, 0.7, 0.35
_HARD_CHANCE, _ASSISTED_CHANCE, _USUAL_OPENER_CHANCE = 0.1, 0.06, 0.5


@dataclass
class SimulatedPlayer:
    id: int
    opener: Word
    hard: bool
    last_day: int = -1
    begun: int = 0  # a bit for each puzzle
    replayable: int = 0  # a bit for each puzzle finished once


class SimulatedGame(NamedTuple):
    player_id: int
    is_players_first: bool
    number: int
    attempt: int
    word: Word
    stand_in: bool
    hard: bool
    assisted: bool
    started_at: datetime  # in UTC, which is every simulated player's zone
    rows: list[Row]


class Population:
    def __init__(self, official: Mapping[int, Word], last_day: date, seed: int) -> None:
        self._official, self._last = official, days.number_of(last_day)
        self._words = [official.get(n) or original_word(n) for n in range(self._last + 1)]
        self._random = Random(seed)
        self._guesser = Guesser(self._words, self._random)
        self._players: list[SimulatedPlayer] = []

    def days_of_play(self, guesses: int) -> Iterator[list[SimulatedGame]]:
        """The games of each day in turn, with exactly that many guesses in all."""
        numbers = range(max(0, self._last - DAYS + 1), self._last + 1)
        busyness = list(accumulate(map(self._busyness, numbers)))
        made = 0
        for number, so_far in zip(numbers, busyness, strict=True):
            quota, games = round(guesses * so_far / busyness[-1]) - made, []
            for game in self._day(number, quota):
                del game.rows[guesses - made :]
                games.append(game)
                made += len(game.rows)
            yield games

    def _busyness(self, number: int) -> float:
        growth = 2 - (self._last - number) / DAYS
        weekend = 1.15 if days.date_of(number).weekday() >= 5 else 1
        return growth * weekend * self._random.uniform(0.93, 1.07)

    def _day(self, today: int, quota: int) -> Iterator[SimulatedGame]:
        midnight, made = datetime.combine(days.date_of(today), time()), 0
        while made < quota:
            player = self._next_player(today)
            replayable = player.replayable  # not what this visit finishes
            for number in self._choices(today):
                bit = 1 << number
                if made < quota and (not player.begun & bit or replayable & bit):
                    game = self._play(player, number, midnight + _HOURS_OF_PLAY * (made / quota))
                    made += len(game.rows)
                    yield game

    def _next_player(self, today: int) -> SimulatedPlayer:
        """Most visits are by recent arrivals, and the rest by a few of the earliest players."""
        chance = self._random.random
        for _ in range(5 if self._players and chance() > _NEW_CHANCE else 0):
            place = int(len(self._players) * chance() ** 6)
            player = self._players[place if chance() < 0.4 else -1 - place]
            if player.last_day < today:
                break
        else:
            opener, hard = self._guesser.opener(), chance() < _HARD_CHANCE
            player = SimulatedPlayer(len(self._players) + 1, opener, hard)
            self._players.append(player)
        player.last_day = today
        return player

    def _choices(self, today: int) -> list[int]:
        """Today's puzzle as a rule, and days missed lately more often than old ones."""
        chance = self._random.random
        numbers = [today] if chance() < _DAILY_CHANCE or today == 0 else []
        while today and (not numbers or chance() < _ANOTHER_CHANCE):
            numbers.append(today - 1 - int(today * chance() ** 3))
        return list(dict.fromkeys(numbers))

    def _play(self, player: SimulatedPlayer, number: int, started_at: datetime) -> SimulatedGame:
        chance, word, bit = self._random.random, self._words[number], 1 << number
        opener = player.opener if chance() < _USUAL_OPENER_CHANCE else self._guesser.opener()
        rows = self._guesser.play(word, opener, hard=player.hard)
        is_first, attempt = not player.begun, 2 if player.begun & bit else 1
        player.begun |= bit
        if attempt == 2 or rows[-1].word == word:
            player.replayable ^= bit
        return SimulatedGame(
            player_id=player.id,
            is_players_first=is_first,
            number=number,
            attempt=attempt,
            word=word,
            stand_in=number not in self._official,
            hard=player.hard,
            assisted=chance() < _ASSISTED_CHANCE,
            started_at=started_at,
            rows=rows,
        )
