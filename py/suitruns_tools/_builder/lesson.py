"""Three moves that teach Spider, for a newcomer to try while Python loads. The engine answers every try in advance."""

from itertools import permutations

from suitruns._engine.cards import RANK_LETTERS, SUIT_LETTERS, card_text, make_card
from suitruns._engine.games import GAMES
from suitruns._engine.position import Move, Position
from suitruns._engine.rules import movable, play, refusal
from suitruns._language import _, phrase, translated
from suitruns._play import speech

# Each step's columns, with face-down cards in lower case; what it asks; and what it says of the one legal move.
_STEPS = (
    (
        ("qs 7S", "8H", "3S"),
        phrase("Put the 7 on the 8. Drag it, or tap it and then the 8."),
        phrase("That's it. A card goes on one a rank higher, and the card beneath turns up."),
    ),
    (
        ("7S", "2h JH", "9H 6S 5S"),
        phrase("The 6 and 5 are a run: in order, and in one suit. Put them on the 7."),
        phrase("Good. A run moves together, so build in one suit when you can."),
    ),
    (
        ("KS QS JS TS 9S 8S 7S 6S 5S 4S", "5h 3S 2S AS", "9H"),
        phrase("Now finish the run that starts with the king."),
        phrase("From king to ace, it lifts off. Lift eight to win, and tap the stock when you need new cards."),
    ),
)


def lesson() -> list[dict[str, object]]:
    return [_step(_position(columns), translated(ask), translated(praise)) for columns, ask, praise in _STEPS]


def _position(texts: tuple[str, ...]) -> Position:
    columns = [text.upper().split() for text in texts]
    cards = tuple(
        tuple(make_card(RANK_LETTERS.index(card[0]) + 1, SUIT_LETTERS.index(card[1])) for card in column)
        for column in columns
    )
    hidden = tuple(sum(card.islower() for card in text.split()) for text in texts)
    return Position(GAMES["spider-2"], cards, hidden, (), (), ())


def _step(position: Position, ask: str, praise: str) -> dict[str, object]:
    answers: dict[str, object] = {}
    for source, target in permutations(range(len(position.columns)), 2):
        move = Move(source, target, movable(position, source))
        if reason := refusal(position, move):
            answer: dict[str, object] = {"say": _("{cause}.", cause=reason.words), "columns": None}
        else:
            answer = {"say": praise, "columns": _columns(play(position, move))}
        answers[f"{source}-{target}"] = answer
    return {"ask": ask, "columns": _columns(position), "answers": answers}


def _columns(position: Position) -> list[dict[str, object]]:
    return [
        {
            "faces": [None if at < position.hidden[pile] else card_text(card) for at, card in enumerate(cards)],
            "movable": movable(position, pile),
            "label": speech.reading(position, pile),
        }
        for pile, cards in enumerate(position.columns)
    ]
