"""The count of the unseen cards. The player could make it by hand, so it is no help."""

from collections import Counter
from itertools import chain

from suitruns._engine.cards import ACE, SUIT_LETTERS, make_card
from suitruns._engine.position import Position
from suitruns._engine.unseen import unseen_cards, whole_suits
from suitruns._language import _, phrase, translated
from suitruns._play.speech import card_sign, listed

from ..protocol.views import CountView
from ..state.modes.base import Mode
from ..state.session import Session

_WHOLE_SUITS = (
    phrase("All thirteen clubs are in view."),
    phrase("All thirteen spades are in view."),
    phrase("All thirteen hearts are in view."),
    phrase("All thirteen diamonds are in view."),
)


class _Shown:
    # A move brings a new mode, and so puts the count away.
    over: Mode | None = None


def is_shown(session: Session) -> bool:
    return session.kept(_Shown).over is session.mode


def show(session: Session, *, shown: bool) -> None:
    session.kept(_Shown).over = session.mode if shown else None


def whole_suit_words(suits: set[int]) -> str:
    return " ".join(translated(_WHOLE_SUITS[suit]) for suit in sorted(suits)) or _("No suit is wholly in view.")


def view(position: Position) -> CountView:
    # Only a tally, which is the pack less what the player has seen.
    buried = (cards[:hidden] for cards, hidden in zip(position.columns, position.hidden, strict=True))
    unseen, pack = Counter(chain(*buried, position.stock, unseen_cards(position))), position.game.pack
    ranks = range(ACE, position.game.ranks + 1)
    suits = [suit for suit in map(SUIT_LETTERS.index, "SHCD") if make_card(ACE, suit) in pack]
    rows = {card_sign(make_card(ACE, suit))[-1]: [unseen[make_card(rank, suit)] for rank in ranks] for suit in suits}
    if len(rows) > 1:
        rows["Σ"] = [*map(sum, zip(*rows.values(), strict=True))]
    head = ["", *(card_sign(make_card(rank, 0))[:-1] for rank in ranks)]
    body = ([sign, *map(str, counts)] for sign, counts in rows.items())
    return {"title": _("Cards still unseen"), "rows": [head, *body], "note": whole_suit_words(whole_suits(position))}


def spoken(position: Position) -> str:
    """Only the totals, since the table can be read cell by cell."""
    count = view(position)
    totals = map("{}: {}".format, count["rows"][0][1:], count["rows"][-1][1:])
    return f"{_('{pile}: {cards}.', pile=count['title'], cards=listed(totals))} {count['note']}"
