"""Reading and writing position text."""

import re
from typing import NamedTuple

from .cards import NO_CARD, RANK_LETTERS, SUIT_LETTERS, Card, Cards, card_text, make_card
from .errors import InputError, quoted
from .games import Game, find_game
from .pack_check import check_pack
from .position import Position
from .rules import settle
from .spelling import plain

MAX_TEXT_BYTES = 64 * 1024
_ENTRY = re.compile(r"(game|stock|cells|reserves|foundations|[0-9]{1,3})\s*:(.*)", re.IGNORECASE)
_CARD = re.compile(rf"(10|[{RANK_LETTERS}])([{SUIT_LETTERS}])")


class _Entry(NamedTuple):
    line: int
    text: str

    def error(self, cause: object) -> InputError:
        return InputError(f"line {self.line}: {cause}")

    def words(self) -> list[str]:
        return re.sub(r"<\s*(\w*)\s*>", r" <\1> ", self.text.upper()).split()

    def card(self, word: str) -> Card:
        match = _CARD.fullmatch(word)
        if not match:
            cause = "cannot be face down here" if re.fullmatch(f"<{_CARD.pattern}>", word) else "is not a card"
            raise self.error(f"{quoted(word)} {cause}")
        return make_card(RANK_LETTERS.index(match[1].replace("10", "T")) + 1, SUIT_LETTERS.index(match[2]))


def format_position(position: Position) -> str:
    rows = {"game": [position.game.id]}
    for label, cards in (("stock", position.stock), ("cells", position.cells), ("foundations", position.foundations)):
        if cards:
            rows[label] = ["-" if card == NO_CARD else card_text(card) for card in cards]
    for number, (cards, hidden) in enumerate(zip(position.columns, position.hidden, strict=True), 1):
        rows[str(number)] = [f"<{card_text(card)}>" for card in cards[:hidden]] + [*map(card_text, cards[hidden:])]
    return "".join(" ".join([f"{label}:", *words]) + "\n" for label, words in rows.items())


def parse_position(text: str) -> Position:
    if len(text) > MAX_TEXT_BYTES or len(text.encode(errors="replace")) > MAX_TEXT_BYTES:
        raise InputError("the position text is over 64 KiB")
    entries = _read_entries(text)
    game = _read_game(entries)
    labels = [str(number) for number in range(1, len(game.heights) + 1)]
    for label, entry in entries.items():
        if label.isdigit() and label not in labels:
            raise entry.error(f"{game.id} has no column {label}")
    for label in labels:
        if label not in entries:
            raise InputError(f'column {label} has no line; write "{label}:" for an empty column')
    columns = [_read_column(entries[label]) for label in labels]
    position = Position(
        game,
        tuple(cards for cards, _ in columns),
        tuple(hidden for _, hidden in columns),
        _read_cells(game, entries.get("cells")),
        _read_stock(game, entries.get("stock")),
        _read_foundations(game, entries.get("foundations")),
    )
    check_pack(position, {label: entry.line for label, entry in entries.items()})
    return settle(position)


def _read_entries(text: str) -> dict[str, _Entry]:
    entries: dict[str, _Entry] = {}
    for number, line in enumerate(re.split(r"\r*\n|[\r\x85\u2028\u2029]", plain(text)), 1):
        content = line.partition("#")[0].strip()
        match = _ENTRY.fullmatch(content)
        if match:
            label = str(int(match[1])) if match[1].isdigit() else match[1].lower().replace("reserves", "cells")
            if label in entries:
                raise InputError(f'line {number}: "{label}:" is already on line {entries[label].line}')
            entries[label] = _Entry(number, match[2])
        elif content and entries:  # Whatever comes before the first entry is a title.
            cause = "does not start with a column number, game, stock, cells or foundations, and a colon"
            raise InputError(f"line {number}: {quoted(content)} {cause}")
    return entries


def _read_game(entries: dict[str, _Entry]) -> Game:
    if "game" not in entries:
        raise InputError('no line names the game; start with one such as "game: spider-4"')
    try:
        return find_game(entries["game"].text.strip())
    except InputError as error:
        raise entries["game"].error(error) from None


def _read_column(entry: _Entry) -> tuple[Cards, int]:
    cards: list[Card] = []
    hidden = 0
    words = entry.words()
    for word in [] if words == ["-"] else words:
        if word.startswith("<") and word.endswith(">"):
            if hidden < len(cards):
                raise entry.error(f"face-down {quoted(word)} lies on a face-up card")
            hidden += 1
            cards.append(entry.card(word[1:-1]))
        else:
            cards.append(entry.card(word))
    return tuple(cards), hidden


def _read_cells(game: Game, entry: _Entry | None) -> Cards:
    if entry is None or not entry.words():
        return (NO_CARD,) * game.cells
    cells = tuple(NO_CARD if word == "-" else entry.card(word) for word in entry.words())
    if len(cells) != game.cells:
        raise entry.error(f'{game.id} has {game.cells} cells, not {len(cells)}; write "-" for an empty one')
    return cells


def _read_stock(game: Game, entry: _Entry | None) -> Cards:
    if entry is None or not entry.words():
        return ()
    if not game.stock_row:
        raise entry.error(f"{game.id} has no stock")
    stock = tuple(map(entry.card, entry.words()))
    full = game.stock_sizes[0]
    if len(stock) not in game.stock_sizes:
        raise entry.error(f"the stock holds whole rows of {game.stock_row}, {full} cards at most, not {len(stock)}")
    return stock


def _read_foundations(game: Game, entry: _Entry | None) -> Cards:
    if entry is None or not entry.words():
        return ()
    if not game.lifts_runs:
        raise entry.error(f"{game.id} has no foundations")
    tops = tuple(map(entry.card, entry.words()))
    for top in tops:
        if not game.takes_back and not card_text(top).startswith("K"):
            raise entry.error(f"a foundation in {game.id} has a king on top, not {card_text(top)}")
    return tops
