"""Why one line beats another, in words that can be checked on the table. Nothing is judged here."""

from itertools import pairwise

from ..._engine.cards import NO_CARD
from ..._engine.gains import COUNTS, Count, count_gains, table_after
from ..._engine.position import DEAL, Line, Position
from ..._engine.rules import goes_on, is_short_of_cards, run_length
from ..._language import _, listed, ngettext, translated
from ..._play.findings import CERTAIN, GainKind, Mistake
from ..wording import chance_text, line_words
from .lines import up_to_first_turn
from .principles import breaches, principle_advice
from .stretch import Find

# Wherever a function takes a mistake, `position` is the one at `mistake.at`.


def headline(mistake: Mistake, back: int = 0) -> str:
    """What there is to be had, with no move given away. The table shown is `back` moves past where that was."""
    kind, played, better = mistake.gain
    if back and kind in COUNTS and better > 0:
        gain = _count(kind, better)
        # Translators: a count follows, such as “2 cards turned” or “1 empty column”.
        return ngettext(
            "{count} move ago you could get {gain}.", "{count} moves ago you could get {gain}.", back, gain=gain
        )
    if back:
        return ngettext("There was a better plan {count} move ago.", "There was a better plan {count} moves ago.", back)
    match kind:
        case "runs":
            return ngettext("{count} run can be finished here.", "{count} runs can be finished here.", better)
        case "turns":
            return ngettext("{count} card can be turned here.", "{count} cards can be turned here.", better)
        case "gaps":
            return ngettext(
                "You can have {count} empty column here.", "You can have {count} empty columns here.", better
            )
        case "joins":
            return ngettext(
                "You can have {count} more join here.", "You can have {count} more joins here.", better - played
            )
    return _("There is a better plan here.")


def stop_words(mistake: Mistake, back: int = 0) -> str:
    sentence = _("That is a dead end.") if mistake.gain.kind == "alive" else headline(mistake, back)
    # Translators: a sentence follows, such as “2 cards can be turned here.”
    return _("Wait: {sentence}", sentence=sentence)


def idea_words(mistake: Mistake, back: int = 0) -> tuple[str, ...]:
    return said(headline(mistake, back), principle_advice(mistake.principle))


def played_words(position: Position, mistake: Mistake, made: Line) -> str:
    """`made` has the moves that were really played from there, to the end of their stretch."""
    result = captions(position, mistake.played_line, mistake.better_line, mistake.gain.kind, len(made))[0]
    return f"{_('You played: {move}.', move=line_words(position, made))} {result}".strip()


def better_words(position: Position, mistake: Mistake) -> str:
    plan = line_words(position, mistake.better_line or (DEAL,), beside=mistake.played_line)
    result = captions(position, mistake.played_line, mistake.better_line, mistake.gain.kind)[1]
    return f"{_('Better: {move}.', move=plan)} {result}".strip()


def cause_words(position: Position, played: Line, better: Line, kind: GainKind) -> str:
    """From the most telling principle that has cards to name."""
    return next((breach.cause for breach in breaches(position, played, better, kind) if breach.cause), "")


def find_words(position: Position, find: Find, made: Line) -> tuple[str, str]:
    """What was played, and what the obvious plan would have come to."""
    first = up_to_first_turn(position, find.obvious_line)
    worse, better = captions(position, find.obvious_line, find.line, find.gain.kind, len(first))
    obvious = line_words(position, first if count_gains(position, first).turns else (*first, DEAL), beside=made)
    return (
        f"{_('You played: {move}.', move=line_words(position, made))} {better}",
        f"{_('Easier to see: {move}.', move=obvious)} {worse}",
    )


def captions(
    position: Position, played: Line, better: Line, kind: GainKind, made: int | None = None
) -> tuple[str, str]:
    """What the worse line comes to, and the better one. Only the first `made` moves of the worse one were played."""
    if kind == "alive":
        is_short = is_short_of_cards(table_after(position, played))
        end = _("Finishing this run left too few cards to deal on.") if is_short else _("That is a dead end.")
        return end, _("That keeps the game going.")
    goes_further = count_gains(position, played[:made]) != count_gains(position, played)
    if kind != "shape":
        worse, best = _counts(position, played, better, kind), _counts(position, better, played, kind)
        return _result(worse, goes_further), _result(best)
    shapes = zip(*(_shape(table_after(position, line)) for line in (played, better)), strict=True)
    for (own, worse), (other, best) in shapes:
        if other > own:
            return _result(worse, played[:made] != played), _result(best)
    return "", _("No count tells the two apart, so compare where the cards end up.")


def change_words(before: float, after: float) -> str:
    was, now = chance_text(before), chance_text(after)
    if was == now:
        return _("Your chances stayed at about {chance}.", chance=was)
    if after > before:
        return _("Your chances rose from {before} to {after}.", before=was, after=now)
    return _("Your chances fell from {before} to {after}.", before=was, after=now)


def cost_words(mistake: Mistake) -> str:
    return change_words(mistake.chance / CERTAIN, (mistake.chance - mistake.cost) / CERTAIN)


def said(*sentences: str) -> tuple[str, ...]:
    return tuple(filter(None, sentences))


def _result(counts: str, goes_further: bool = False) -> str:
    return (
        _("With the best follow-up: {counts}.", counts=counts)
        if goes_further
        else _("Result: {counts}.", counts=counts)
    )


def _counts(position: Position, line: Line, other: Line, kind: GainKind) -> str:
    """The gain, and each count that outranks it and differs too, whichever line that favours."""
    own, others = count_gains(position, line), count_gains(position, other)
    ranked = COUNTS[: COUNTS.index(kind) + 1] if kind in COUNTS else ()
    return translated(listed(_count(count, own.of(count)) for count in ranked if own.of(count) != others.of(count)))


def _count(kind: Count, count: int) -> str:
    match kind:
        case "runs":
            return ngettext("{count} run finished", "{count} runs finished", count)
        case "turns":
            return ngettext("{count} card turned", "{count} cards turned", count)
        case "gaps":
            return ngettext("{count} empty column", "{count} empty columns", count)
    if count < 0:
        return ngettext("{count} join broken", "{count} joins broken", -count)
    return ngettext("{count} new join", "{count} new joins", count)


def _shape(table: Position) -> list[tuple[int, str]]:
    """What else can be counted on a table, each with a merit that is higher for the better table."""
    cells = table.cells.count(NO_CARD) * table.game.refills_cells
    face_up = [cards[hidden:] for cards, hidden in zip(table.columns, table.hidden, strict=True)]
    strays = sum(not goes_on(table.game, card, base) for cards in face_up for base, card in pairwise(cards))
    runs = [run_length(table, column) if cards else 0 for column, cards in enumerate(face_up)]
    clean = sum(0 < run == len(cards) for run, cards in zip(runs, face_up, strict=True))
    return [
        (cells, ngettext("{count} empty cell", "{count} empty cells", cells)),
        (-strays, ngettext("{count} card out of order", "{count} cards out of order", strays)),
        (clean, ngettext("{count} column that shows one run", "{count} columns that show one run", clean)),
        (max(runs), ngettext("a run of {count} card in reach", "a run of {count} cards in reach", max(runs))),
    ]
