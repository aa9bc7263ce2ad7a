"""Each game as a few lines of data."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from .._language import Phrase, listed, phrase, translated
from .cards import ACE, KING, SUIT_LETTERS, Cards, make_card
from .errors import InputError, quoted
from .spelling import plain

Pairing: TypeAlias = Literal["any", "suit", "alternate"]


@dataclass(frozen=True, eq=False, repr=False)
class Game:
    """The defaults are those of Scorpion."""

    id: str
    name: str
    # How many cards each column is dealt, and how many of those lie face down.
    heights: tuple[int, ...]
    hidden: tuple[int, ...]
    # What moves together: only a run, or any face-up card with the tail that lies on it.
    moves: Literal["run", "tail"] = "tail"
    # One letter for each block of ace to king in the pack.
    suits: str = "CDHS"
    # Before the shuffle, the pack lies suit by suit or rank by rank.
    pack_order: Literal["suit", "rank"] = "rank"
    # The rank of the king. Miniature games, small enough for brute force, have fewer ranks.
    ranks: int = KING
    first_column: int = 0
    # What a card may be put on, and what makes it part of a run.
    builds_on: Pairing = "suit"
    runs_in: Pairing = "suit"
    gap_takes: Literal["any", "king"] = "king"
    # A reserve is a cell that is never refilled.
    cells: int = 0
    refills_cells: bool = False
    # How many columns a deal from the stock covers. The last row may be short.
    stock_row: int = 0
    deals_on_gaps: bool = True
    king_on_ace: bool = False
    lifts_runs: bool = True
    takes_back: bool = False
    run_points: int = 200
    # The id of the game that this one is, but for dealing on empty columns.
    relaxes: str | None = None

    def __repr__(self) -> str:
        return f"<{self.id}>"

    @property
    def family(self) -> Literal["spider", "scorpion"]:
        return "spider" if self.moves == "run" else "scorpion"

    @property
    def pack(self) -> Cards:
        """The cards in their order before the shuffle."""
        suits = [SUIT_LETTERS.index(letter) for letter in self.suits]
        ranks = range(ACE, self.ranks + 1)
        if self.pack_order == "suit":
            return tuple(make_card(rank, suit) for suit in suits for rank in ranks)
        return tuple(make_card(rank, suit) for rank in ranks for suit in suits)

    @property
    def stock_sizes(self) -> range:
        """How many cards the stock holds before each deal from it."""
        if not self.stock_row:
            return range(0)
        return range(len(self.suits) * self.ranks - sum(self.heights) - self.cells, 0, -self.stock_row)


def _relaxed(strict: Game, name: str) -> Game:
    return replace(strict, id=f"{strict.id}-relaxed", name=name, deals_on_gaps=True, relaxes=strict.id)


_SPIDER_4 = Game(
    "spider-4",
    phrase("Spider, 4 suits"),
    heights=(6, 5, 5, 6, 5, 5, 6, 5, 5, 6),
    hidden=(5, 4, 4, 5, 4, 4, 5, 4, 4, 5),
    moves="run",
    pack_order="suit",
    suits="CSHD" * 2,
    builds_on="any",
    gap_takes="any",
    stock_row=10,
    deals_on_gaps=False,
)
_SPIDER_2 = replace(_SPIDER_4, id="spider-2", name=phrase("Spider, 2 suits"), suits="SSHH" * 2, run_points=150)
_SPIDER_1 = replace(_SPIDER_4, id="spider-1", name=phrase("Spider, 1 suit"), suits="SSSS" * 2, run_points=100)
_SPIDERETTE = replace(
    _SPIDER_4,
    id="spiderette",
    name=phrase("Spiderette"),
    heights=(1, 2, 3, 4, 5, 6, 7),
    hidden=(0, 1, 2, 3, 4, 5, 6),
    suits="CDHS",
    pack_order="rank",
    stock_row=7,
)
_MICE = Game("three-blind-mice", phrase("Three Blind Mice"), heights=(5,) * 10, hidden=(0,) * 7 + (3,) * 3, cells=2)
_SCORPION = Game("scorpion", phrase("Scorpion"), heights=(7,) * 7, hidden=(3, 3, 3, 3, 0, 0, 0), stock_row=3)

GAMES = {
    game.id: game
    for game in (
        _SPIDER_1,
        _SPIDER_2,
        _SPIDER_4,
        Game(
            "how-they-run",
            phrase("How They Run"),
            heights=(5,) * 10,
            hidden=(3,) * 3 + (0,) * 7,
            first_column=3,
            cells=2,
            refills_cells=True,
            takes_back=True,
        ),
        _MICE,
        replace(_MICE, id="farmers-wife", name=phrase("Farmer's Wife"), builds_on="alternate", runs_in="alternate"),
        _SCORPION,
        replace(_SCORPION, id="wasp", name=phrase("Wasp"), gap_takes="any"),
        Game(
            "applegate",
            phrase("Applegate"),
            heights=(7,) * 7,
            hidden=(0,) + (2,) * 6,
            cells=3,
            king_on_ace=True,
            lifts_runs=False,
        ),
        _relaxed(_SPIDER_1, phrase("Spider, 1 suit, relaxed")),
        _relaxed(_SPIDER_2, phrase("Spider, 2 suits, relaxed")),
        _relaxed(_SPIDER_4, phrase("Spider, 4 suits, relaxed")),
        _SPIDERETTE,
        _relaxed(_SPIDERETTE, phrase("Spiderette, relaxed")),
    )
}


def strict_twin(game: Game) -> Game:
    """The game that a relaxed one relaxes. Any other game is its own."""
    return GAMES[game.relaxes] if game.relaxes else game


def relaxed_twin(game: Game) -> Game:
    """The same cards and rules with relaxed dealing. A game with no such twin is its own."""
    return next((twin for twin in GAMES.values() if twin.relaxes == game.id), game)


def games_called(name: str) -> list[Game]:
    """The game with this id or name, however it is written; or, with no number of suits, each one that it may be."""
    wanted = _bare(name)
    exact = [game for game in GAMES.values() if wanted in map(_bare, (game.id, game.name, translated(game.name)))]
    return exact or [game for game in GAMES.values() if wanted == re.sub(r"[0-9]", "", _bare(game.id))]


def _bare(name: str) -> str:
    return re.sub(r"[\W_]|suits?|solitaire", "", plain(name).lower())


def find_game(name: str) -> Game:
    games = games_called(name)
    if len(games) > 1:
        raise InputError(phrase("{text} may be any of {games}; say which", text=quoted(name), games=mentions(games)))
    if not games:
        raise InputError(unknown_game(name))
    return games[0]


def unknown_game(name: str) -> Phrase:
    return phrase("unknown game {text}; the games are {games}", text=quoted(name), games=mentions(GAMES.values()))


def mention(game: Game) -> Phrase:
    """A game in an error: on the page its name, and on the command line, which translates nothing, its id."""
    # Translators: the quotation marks around a game's name.
    name, words = phrase("“{name}”", name=game.name), Phrase(game.id)
    words.message, words.fields = name.message, name.fields
    return words


def mentions(games: Iterable[Game]) -> str:
    return listed(map(mention, games))
