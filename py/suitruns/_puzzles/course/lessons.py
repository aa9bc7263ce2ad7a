"""What each lesson shows and says. An id is stored with a player's progress, so it never changes."""

from typing import NamedTuple

from ..._coach.judge.principles import PRINCIPLES
from ..._engine.notation import parse_moves
from ..._engine.position import Move
from ..._language import Phrase, phrase


class Lesson(NamedTuple):
    id: str
    name: Phrase
    # What to take away.
    idea: Phrase
    # The example, as `read_table` takes it. Each step is some moves, and what is said while they are to be made.
    table: str
    steps: dict[str, Phrase]
    # The principles that it teaches, besides any of its own id. Each once had a lesson of its own.
    principles: tuple[str, ...] = ()
    game: str = "spider-4"

    @property
    def script(self) -> list[tuple[Move, Phrase]]:
        return [(move, words) for moves, words in self.steps.items() for move in parse_moves(moves)]


def _principle(key: str, name: Phrase | None = None) -> tuple[str, Phrase, Phrase]:
    return key, name or PRINCIPLES[key].name, PRINCIPLES[key].advice


RULES = "rules"
_FIRST_STEPS = (
    Lesson(
        RULES,
        phrase("The rules"),
        phrase("From king to ace in one suit, a run lifts off. Finish eight runs to win."),
        "KS QS JS TS 9S 8S 7S 6S | 5S 4S 3S | 4h jh 8H | # 9C; 2S 7H AS KH",
        {
            "3-4": phrase("A card goes on one a rank higher, of any suit. Drag the 8♥ to the 9♣, or tap each in turn."),
            "2-1x3": phrase("Cards in order and in one suit are a run, and move together. Put the 5♠ on the 6♠."),
            "3-2": phrase("Any card can take an empty column. Move the J♥, and the card beneath turns up."),
            "D": phrase("No good move is left. Tap the stock to deal a card on every column."),
            "3-1": phrase("Now finish the run that starts with the king."),
        },
    ),
    Lesson(
        *_principle("keep-to-suit"),
        "# 9H 7S | # 7H | qh 8S",
        {
            "1-3": phrase("Both sevens fit on the 8♠. Choose the 7♠, which makes a run."),
            "3-1x2": phrase("The run moves on, and a card turns up. Under the 7♥, the 8♠ would be stuck."),
        },
    ),
    Lesson(
        *_principle("higher-card-first"),
        "qh 7S | 2s 8H | # 9S",
        {
            "2-3": phrase("The 7♠ fits on the 8♥, but would trap it. So move the 8♥ first."),
            "1-3": phrase("The 7♠ still fits. That makes two new cards instead of one."),
        },
        ("let-it-wait",),
    ),
    Lesson(
        *_principle("count-the-turns"),
        "# 7S | # 8S | qh 4H 7H | # 5S | js 3H",
        {
            "3-2": phrase("The 7♠ would turn up one card. The 7♥ turns up none, but it frees the 4♥."),
            "3-4 5-4": phrase("The 4♥ turns up one card, and the 3♥ follows it. That makes two."),
        },
        ("turn-before-dealing", "turn-before-joining", "share-out-places"),
    ),
)
_EMPTY_COLUMNS = (
    Lesson(
        *_principle("empty-a-column"),
        "# 7S | 7H | # 8S | qh 4S KH | # 5H | js 3H",
        {
            "2-3": phrase("The 7♠ would turn up one card. Move the 7♥ instead: nothing lies under it."),
            "4-2 4-5 6-5": phrase("Now even the king can move. That frees the 4♠, and two cards turn up."),
        },
    ),
    Lesson(
        "carry",
        phrase("Carry two runs"),
        phrase("One empty column carries two runs, and is empty again afterwards. Park, move, bring back."),
        "qh 8S 7S 6H 5H | # 9S | -",
        {
            "1-3x2": phrase("These two runs cannot move as one. Park the hearts in the empty column."),
            "1-2x2": phrase("Now the spades are free to move."),
            "3-2x2": phrase("Bring the hearts back. The whole pile has moved."),
        },
    ),
    Lesson(
        "carry-with-two",
        phrase("Carry with two empty columns"),
        phrase("Two empty columns carry three runs. They carry four, if you first stack two runs in one of them."),
        "qh 8S 7H 6S | # 9H | - | -",
        {
            "1-3 1-4": phrase("Three runs need two places to park. Put one in each empty column."),
            "1-2": phrase("Now the spades are free to move."),
            "4-2 3-2": phrase("Bring the others back, the higher one first."),
        },
    ),
    Lesson(
        "spare-card",
        phrase("Park on a spare card"),
        phrase("A spare card is half an empty column: a run can park there too, if it fits."),
        "qh 8S 7H 6S | # 9H | # 7C | -",
        {
            "1-3": phrase("Three runs, and only one empty column. But the 6♠ can park on the spare 7♣."),
            "1-4 1-2": phrase("That leaves two runs, and the empty column can carry those."),
            "4-2 3-2": phrase("Bring the others back, the higher one first."),
        },
    ),
    Lesson(
        "swap-tails",
        phrase("Swap two tails"),
        phrase("When two runs lie on each other's suit, swap them. It takes three moves and one place to park."),
        "# 9S 8H 7H | # 9H 8S 7S | -",
        {
            "1-3x2": phrase("Each 8 lies on the wrong 9. Park the hearts in the empty column."),
            "2-1x2 3-2x2": phrase("Now put each run on its own suit."),
        },
    ),
    Lesson(
        *_principle("borrow-the-gap"),
        "qh 9S 7S 8S | 4h KH | # TH | -",
        {
            "1-4 1-4": phrase("The king would fill the empty column for good. First sort the 8♠ and 7♠ there."),
            "4-1x2 1-3x3": phrase("Put them back in order, and all three spades move as one."),
            "2-4": phrase("Only now give the column to the king."),
        },
        ("keep-the-gap",),
    ),
)
_FOUR_SUITS = (
    Lesson(
        *_principle("make-the-gap-pay", phrase("Choose the right king")),
        "# KC | 2d 8H KD | # 9S | 4c 7S | -",
        {
            "2-5": phrase("The K♣ would turn up one card. But look under the K♦: the 8♥ has a place to go."),
            "2-3 4-3": phrase("The 8♥ turns up one card, and the 7♠ follows it. That makes two."),
        },
    ),
    Lesson(
        *_principle("keep-columns-clean", phrase("Choose a column for the rubbish")),
        "# 9S 6H 7S | qd 8H | # KH 2D 8C",
        {
            "1-3 1-3": phrase("The 7♠ and 6♥ will trap an 8. Put them on the column that is a mess already."),
            "2-1": phrase("The clean column is still free to move, and a card turns up."),
        },
    ),
    Lesson(
        *_principle("finish-the-run", phrase("Gather a suit")),
        "KS QS JS TS 4H | qd 5S 4S 3S 2S AS | 2d 9S 8S 7S 6S | # 5D",
        {
            "1-4": phrase("Count down from the king: all thirteen spades are in view. Clear the 4♥ off them."),
            "3-1x4 2-1x5": phrase("Now bring the pieces to the king, the higher one first."),
        },
    ),
    Lesson(
        *_principle("tidy-before-dealing", phrase("Tidy up before the last deal")),
        "# 9H 8S 7S | 3d 9S | # KD; QD JC TH",
        {
            "1-2x2": phrase("This move turns up nothing, but after the deal it may be too late. Join the spades."),
            "D": phrase("Now deal. After this, no more cards will come to help."),
            "2-1 2-3x3": phrase("Uncover the spades, and they move as one. A mixed pile would be stuck."),
        },
    ),
    Lesson(
        "one-card",
        phrase("Play for the one card"),
        phrase("In a bad ending, ask which hidden card could save you. Have a place ready before you turn it up."),
        "kd 6s 3H | KH 7S 4S | KC 5D",
        {
            "2-3": phrase("Only a king and the 6♠ are hidden. A king would be stuck, so free the 7♠ for the 6♠."),
            "1-3": phrase("Now turn it up. Played first, the 3♥ would have buried the 7♠."),
            "1-2": phrase("It is the 6♠, and its place is ready."),
        },
    ),
)
_SCORPION = (
    Lesson(
        "hidden-cards-first",
        phrase("Go for the face-down cards"),
        phrase("Work backwards: find the place that a card needs, and then a place for whatever covers that."),
        "qd 7H 2C | # 8H 4S | # 5S",
        {
            "2-3": phrase("In Scorpion, cards go only on their own suit. The 7♥ needs the 8♥, so move the 4♠."),
            "1-2x2": phrase("Any face-up card can move, and takes along all that lies on it."),
        },
        game="scorpion",
    ),
    Lesson(
        *_principle("tie-no-knots"),
        "# 9H 4C 8H | 2D 7H 5C",
        {
            "1-2x2": phrase("The 7♥ fits, but would drag the 5♣ out of the 4♣'s reach. So move the 4♣ first."),
            "2-1 2-1x3": phrase("The 7♥ can still follow the 8♥. That makes three joins instead of one."),
        },
        ("joins-can-wait", "hold-the-reserve", "stock-comes-last"),
        "scorpion",
    ),
    Lesson(
        "save-the-gap",
        phrase("Save an empty column for the right card"),
        phrase("Before you fill an empty column or a cell, see what the move uncovers, and which card needs that."),
        "# 2H KH | # 5D KS | qc 4D 8S | -",
        {
            "2-4": phrase("Only a king can take an empty column. No card here needs the 2♥, so free the 5♦."),
            "3-2x2": phrase("The 4♦ was waiting for it, and a card turns up."),
        },
        ("keep-cells-free",),
        "scorpion",
    ),
)
CHAPTERS = {
    phrase("First steps"): _FIRST_STEPS,
    phrase("Empty columns"): _EMPTY_COLUMNS,
    phrase("On to four suits"): _FOUR_SUITS,
    phrase("Scorpion and its family"): _SCORPION,
}
LESSONS = {lesson.id: lesson for chapter in CHAPTERS.values() for lesson in chapter}


def lesson_for(name: str) -> Lesson | None:
    """By its own id, or by that of a principle."""
    return next((lesson for lesson in LESSONS.values() if name in (lesson.id, *lesson.principles)), None)
