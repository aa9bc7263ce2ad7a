"""Reading and writing position text."""

from operator import attrgetter, le

from .._language import phrase
from .cards import NO_CARD, UNSEEN, Card, card_text
from .errors import InputError
from .games import GAMES, Game, games_called, mention, mentions, relaxed_twin, unknown_game
from .position import Position
from .reading import BLANK, Reading, read_as
from .rows import EXAMPLE_COLUMN, Rows, read_rows
from .solvitaire import read_json_rows
from .suits import in_usual_suits

MAX_TEXT_BYTES = 64 * 1024
TOO_LONG = phrase("the position text is over 64 KiB")


def format_position(position: Position) -> str:
    stock = position.stock
    rows = {
        "game": [position.game.id],
        "stock": [str(len(stock))] if set(stock) == {UNSEEN} else [*map(card_text, stock)],
        "cells": [*map(_face_up_text, position.cells)],
        "foundations": [*map(card_text, position.foundations)],
    }
    rows = {label: words for label, words in rows.items() if words}
    for number, (cards, hidden) in enumerate(zip(position.columns, position.hidden, strict=True), 1):
        rows[str(number)] = [f"<{card_text(card)}>" for card in cards[:hidden]] + [*map(_face_up_text, cards[hidden:])]
    return "".join(" ".join([f"{label}:", *words]) + "\n" for label, words in rows.items())


def _face_up_text(card: Card) -> str:
    return {NO_CARD: "-", UNSEEN: BLANK}.get(card) or card_text(card)


def parse_position(text: str, *, game: str | None = None) -> Position:
    """The position in position text, or in a deal of Solvitaire's. `game` takes the place of the `game:` line."""
    return in_usual_suits(parse_in_own_suits(text, game))


def parse_in_own_suits(text: str, game: str | None = None) -> Position:
    """For the page, where a one- or two-suit game keeps the suits that the player knows it by."""
    reading = read_position(text, game)
    if reading.faults:
        raise InputError(reading.faults[0])
    if reading.blanks:
        raise InputError(reading.blanks[0].fault(phrase("a face-up card is still to be entered")))
    return reading.position


def read_position(text: str, game: str | None = None) -> Reading:
    """As much of a position as can be read. Raises only if that is nothing."""
    if len(text) > MAX_TEXT_BYTES or len(text.encode(errors="replace")) > MAX_TEXT_BYTES:
        raise InputError(TOO_LONG)
    json_rows = read_json_rows(text)
    rows, faults = (json_rows, []) if json_rows else read_rows(text)
    if game is None and "game" in rows:
        game = rows["game"].text
        if not games_called(game):
            faults.append(rows["game"].fault(unknown_game(game)))
            game = None
    if game is not None:
        reading = _read_named(game, rows)
    elif any(map(str.isdigit, rows)):
        # Relaxed dealing leaves no trace in the cards, so it has to be asked for. Solvitaire knows no other.
        strict = [game for game in GAMES.values() if not game.relaxes]
        reading = _read_unnamed(rows, [*map(relaxed_twin, strict)] if json_rows else strict)
    else:
        nothing = phrase(
            'no line names the game or gives a column; write lines such as "game: spider-4" and "{example}"',
            example=EXAMPLE_COLUMN,
        )
        raise InputError(faults[0] if faults else nothing)
    return reading._replace(faults=(*faults, *reading.faults), is_whole=reading.is_whole and not faults)


def _read_named(name: str, rows: Rows) -> Reading:
    """Plain "spider" is the game of fewest suits that holds the cards."""
    if not (games := games_called(name)):
        raise InputError(unknown_game(name))
    return min((read_as(game, rows) for game in games), key=attrgetter("distance"))


def _read_unnamed(rows: Rows, candidates: list[Game]) -> Reading:
    readings = [read_as(game, rows) for game in candidates]
    least = min(reading.distance for reading in readings)
    nearest = [reading for reading in readings if reading.distance == least]
    fitting = [reading for reading in nearest if _could_be_dealt(reading.position)] or nearest
    # An ending of Solvitaire's Spiderette may have the shape of Scorpion, which that program does not play.
    best, *rivals = [reading for reading in fitting if reading.position.game.relaxes] or fitting
    if least:
        fault = phrase(
            "no line names the game, and the cards fit none; read as {game}, {cause}",
            game=mention(best.position.game),
            cause=best.faults[0],
        )
    elif rivals:
        games = [reading.position.game for reading in (best, *rivals)]
        fault = phrase(
            'no line names the game, and the cards fit {games}; start with one such as "game: {game}"',
            games=mentions(games),
            game=games[0].id,
        )
    else:
        return best
    return best._replace(faults=(fault, *best.faults))


def _could_be_dealt(position: Position) -> bool:
    """Face-down cards only ever become fewer, which tells games of one shape apart."""
    return all(map(le, position.hidden, position.game.hidden))
