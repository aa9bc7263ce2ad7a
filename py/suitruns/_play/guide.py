"""Each game's help, in the player's terms."""

from typing import NamedTuple

from .._language import phrase


class Guide(NamedTuple):
    # One line for the picker, on how the game differs.
    gist: str
    # The rules in three lines, shown the first time.
    brief: tuple[str, str, str]
    rules: tuple[str, ...]
    tips: tuple[str, ...]


_EIGHT_RUNS = phrase("Build eight runs, each from king down to ace in one suit. A finished run lifts off by itself.")
_SPIDER_MOVES = (
    phrase("Put a card on any card one rank higher. Several cards move together only if they run down in one suit."),
    phrase("An empty column takes any card or run."),
)
_FIVE_DEALS = (
    phrase("Tap the stock to deal a card onto every column. It holds five deals, and no column may be empty."),
    phrase("Tap the stock to deal a card onto every column, empty or not. It holds five deals."),
)
_FOUR_DEALS = (
    phrase("Tap the stock to deal: three rows of seven, then three last cards. No column may be empty."),
    phrase("Tap the stock to deal: three rows of seven, then three last cards. Columns may be empty."),
)
_SPIDER_TIPS = (
    phrase("Turn up face-down cards first, starting with the shortest columns."),
    phrase("An empty column is your workbench. Use it to sort runs, then try to empty it again."),
    phrase("Tidy up before you deal: the new row covers everything."),
)
_STRICT_TIP = phrase("Keep a card for every column while the stock lasts, or it can never be dealt.")
_RELAXED_TIP = phrase("A deal fills your empty columns, so get all you can from them first.")
_SUIT_TIP = phrase("Stay in suit when you can. When you must mix suits, start with the high cards.")

_GOAL = phrase("Build four runs, each from king down to ace in one suit. A finished run lifts off by itself.")
_BUILD = phrase("Put a card on the next higher card of its own suit.")
_ALTERNATE = phrase("Put a card on a card one rank higher of the other colour.")
_TAIL = phrase("Any face-up card can move, however deep it lies. Every card on top of it comes along.")
_KINGS = phrase("Only a king, with whatever lies on it, fills an empty column.")
_RESERVES = phrase("Play a reserve card to any column that takes it. Reserves are never refilled.")
_STOCK = phrase("Tap the stock, once and whenever you like, to deal its three cards onto the first three columns.")
_TAIL_TIP = phrase("Look at the last card of what you move: it becomes the only card of that column you can build on.")
_HIDDEN_TIP = phrase("Work towards the face-down cards. Until they turn, the runs that need them cannot be built.")
_ACE_TIP = phrase("Nothing goes on an ace, so a column that ends in one is closed until the ace moves.")
_RESERVE_TIP = phrase("A reserve card blocks nothing where it is. Play it when it opens up a move.")

_ANY_SUIT_BRIEF = phrase("Put a card on any card one rank higher.")
_RUN_BRIEF = phrase("A run in one suit moves together. From king to ace, it lifts off.")
_SPIDER_BRIEF = (_ANY_SUIT_BRIEF, _RUN_BRIEF, phrase("Tap the stock for a new row. Finish every run to win."))
_TAIL_BRIEF = phrase("Any face-up card moves, with all that lies on it.")
_FOUR_RUNS_BRIEF = phrase("Only a king fills an empty column. Four runs from king to ace win.")
_SCORPION_BRIEF = (_BUILD, _TAIL_BRIEF, _FOUR_RUNS_BRIEF)


def _twins(game: str, gist: str, goal: str, dealing: tuple[str, str], *tips: str) -> dict[str, Guide]:
    """A game's guide and its relaxed twin's. `dealing` has the stock's rule for each."""
    return {
        name: Guide(gist, _SPIDER_BRIEF, (goal, *_SPIDER_MOVES, rule), (*tips, *_SPIDER_TIPS, tip))
        for name, rule, tip in zip((game, f"{game}-relaxed"), dealing, (_STRICT_TIP, _RELAXED_TIP), strict=True)
    }


GUIDES = {
    **_twins("spider-1", phrase("All spades, so every sequence moves. The friendly one."), _EIGHT_RUNS, _FIVE_DEALS),
    **_twins(
        "spider-2", phrase("Spades and hearts. Mix them, then sort them out."), _EIGHT_RUNS, _FIVE_DEALS, _SUIT_TIP
    ),
    **_twins("spider-4", phrase("All four suits: the full, fierce game."), _EIGHT_RUNS, _FIVE_DEALS, _SUIT_TIP),
    **_twins(
        "spiderette",
        phrase("Spider with one pack on seven columns. Quick, and made for a phone."),
        _GOAL,
        _FOUR_DEALS,
        _SUIT_TIP,
    ),
    "how-they-run": Guide(
        phrase("Move any face-up card, with two cells to help."),
        (_BUILD, _TAIL_BRIEF, phrase("A cell holds one card, and only a king fills an empty column. Four runs win.")),
        (
            _GOAL,
            _BUILD,
            _TAIL,
            _KINGS,
            phrase("An empty cell holds any one uncovered card, until a column takes it."),
            phrase("You may take a foundation's top card back, but then the whole run has to be rebuilt."),
        ),
        (
            phrase("Free the cells early, and fill one only when you can see how the card gets out."),
            _HIDDEN_TIP,
            _TAIL_TIP,
        ),
    ),
    "three-blind-mice": Guide(
        phrase("Three blind columns, and two reserves to use once."),
        _SCORPION_BRIEF,
        (_GOAL, _BUILD, _TAIL, _KINGS, _RESERVES),
        (_HIDDEN_TIP, _RESERVE_TIP, _ACE_TIP, _TAIL_TIP),
    ),
    "farmers-wife": Guide(
        phrase("Three Blind Mice in alternating colours."),
        (_ALTERNATE, _TAIL_BRIEF, _FOUR_RUNS_BRIEF),
        (
            phrase("Build four runs, each from king down to ace in alternating colours. Each lifts off by itself."),
            _ALTERNATE,
            _TAIL,
            _KINGS,
            _RESERVES,
        ),
        (
            phrase("Every card has two places to go. Choose the one that its twin does not need."),
            _HIDDEN_TIP,
            _TAIL_TIP,
        ),
    ),
    "scorpion": Guide(
        phrase("Seven columns, and a sting of three last cards."),
        _SCORPION_BRIEF,
        (_GOAL, _BUILD, _TAIL, _KINGS, _STOCK),
        (phrase("Keep the stock for when the first three columns are stuck."), _HIDDEN_TIP, _ACE_TIP, _TAIL_TIP),
    ),
    "wasp": Guide(
        phrase("Scorpion, but any card fills an empty column."),
        (_BUILD, _TAIL_BRIEF, phrase("Any card fills an empty column. Four runs from king to ace win.")),
        (_GOAL, _BUILD, _TAIL, phrase("Any card, with whatever lies on it, fills an empty column."), _STOCK),
        (
            phrase("An empty column unties any knot. Win one early, and win it back after each use."),
            _HIDDEN_TIP,
            _TAIL_TIP,
        ),
    ),
    "applegate": Guide(
        phrase("Kings go on aces, and nothing lifts off."),
        (phrase("Put a card on the next higher of its suit, or a king on its ace."), _TAIL_BRIEF, _FOUR_RUNS_BRIEF),
        (
            phrase("Lay the cards out in four columns, each from king down to ace in one suit. Nothing lifts off."),
            phrase("Put a card on the next higher card of its own suit. A king may also go on the ace of its suit."),
            _TAIL,
            _KINGS,
            _RESERVES,
        ),
        (phrase("A king on an ace still needs an empty column in the end."), _RESERVE_TIP, _HIDDEN_TIP, _TAIL_TIP),
    ),
}
