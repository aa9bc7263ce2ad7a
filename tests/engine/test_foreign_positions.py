"""Positions copied from other programs: unseen cards, no game's name, other suits, Solvitaire's JSON."""

import json
import re
from collections import Counter

import pytest

from suitruns import GAME_IDS, InputError, deal, format_position, parse_position, play, solve
from suitruns._engine.cards import UNSEEN, card_text
from suitruns._engine.unseen import filled, has_unseen, unseen_cards
from suitruns._language import Phrase


def text_of(game, number=1):
    return format_position(deal(game, number))


def as_a_player_sees(text):
    stock_counted = re.sub(r"stock: (.*)", lambda row: f"stock: {len(row[1].split())}", text)
    return re.sub(r"<..>", "<??>", stock_counted)


def unnamed(text):
    return text.partition("\n")[2]


def refusal(text):
    with pytest.raises(InputError) as caught:
        parse_position(text)
    assert isinstance(caught.value.args[0], Phrase)
    return str(caught.value)


@pytest.mark.parametrize("game", GAME_IDS)
def test_unseen_cards_are_the_ones_that_were_hidden(game):
    start, text = deal(game, 1), as_a_player_sees(text_of(game))
    hidden = [card for cards, count in zip(start.columns, start.hidden, strict=True) for card in cards[:count]]
    seen = parse_position(text)
    assert has_unseen(seen)
    assert format_position(seen) == text
    assert Counter(unseen_cards(seen)) == Counter([*hidden, *start.stock])
    assert filled(seen, [*hidden, *start.stock]) == start


@pytest.mark.parametrize("mark", ["??", "xx", "<XX>", "< ?? >", "?"])
def test_ways_to_write_an_unseen_card(mark):
    text = as_a_player_sees(text_of("wasp"))
    assert parse_position(text.replace("<??>", mark)) == parse_position(text)
    assert parse_position(text.replace("stock: 3", f"stock: {mark} {mark} {mark}")) == parse_position(text)


def test_a_partly_known_position_keeps_what_is_known():
    position = parse_position(text_of("wasp").replace("<JD>", "<??>").replace("2H", "??"))
    assert sorted(map(card_text, unseen_cards(position))) == ["2H", "JD"]
    assert position.stock[1] == UNSEEN
    assert parse_position(format_position(position)) == position
    with pytest.raises(InputError, match="cannot be played"):
        play(position, "D")


def test_samples_tell_wins_from_losses():
    rows = "game: scorpion\nfoundations: KC KD KH\n1: {} TS 9S 8S 7S 6S 5S 4S 3S\n2: KS QS JS\n3:\n4:\n5:\n6:\n7:"
    # The game is won if the two turns up before the ace.
    either, known = (solve(parse_position(rows.format(hidden)), seconds=600) for hidden in ("?? ??", "?? <2S>"))
    assert 35 < either.samples["won"] == 100 - either.samples["lost"] < 65
    assert (known.verdict, known.moves, known.samples) == ("unknown", (), {"won": 100, "lost": 0, "undecided": 0})


def test_a_forgotten_stock_or_foundation_is_suggested():
    text = as_a_player_sees(text_of("spider-4"))
    assert refusal(text.replace("stock: 50", "")).endswith('add the line "stock: 50"')
    assert refusal(text.replace("stock: 50", "stock: 5")).endswith("whole rows of 10, 50 cards at most, not 5")
    assert '"foundations: KS"' in refusal(text.replace("<??> ", "", 13))
    spiderette = as_a_player_sees(text_of("spiderette"))
    assert refusal(spiderette.replace("stock: 24", "stock: 21")).endswith("one of 24, 17, 10, 3, not 21")


@pytest.mark.parametrize("suits", "124")
@pytest.mark.parametrize("shown", [str, as_a_player_sees])
def test_plain_spider_takes_its_suits_from_the_cards(suits, shown):
    cards = unnamed(shown(text_of(f"spider-{suits}")))
    assert parse_position(f"game: Spider Solitaire\n{cards}").game.id == f"spider-{suits}"
    assert parse_position(cards, game="spider relaxed").game.id == f"spider-{suits}-relaxed"


def test_other_programs_suits_become_ours():
    clubs_and_hearts = unnamed(text_of("spider-2")).replace("S", "C")
    assert parse_position(clubs_and_hearts, game="spider") == deal("spider-2", 1)
    assert parse_position(unnamed(text_of("spider-1")).replace("S", "D")) == deal("spider-1", 1)
    assert "is not in the pack of spider-2" in refusal(text_of("spider-2").replace("9S", "9C", 1))


@pytest.mark.parametrize("game", ["spider-1", "spider-2", "spider-4", "how-they-run", "applegate", "spiderette"])
def test_the_only_game_that_fits_is_taken(game):
    assert parse_position(unnamed(text_of(game))) == deal(game, 1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (text_of("wasp"), 'the cards fit scorpion, wasp; start with one such as "game: scorpion"'),
        (text_of("farmers-wife"), "the cards fit three-blind-mice, farmers-wife;"),
        (as_a_player_sees(text_of("spider-2")), "the cards fit spider-2, spider-4;"),
        (text_of("applegate").replace(" QS", ""), "the cards fit none; read as applegate, QS is missing"),
        (text_of("spider-2").replace("10:", "#"), "read as spider-2, column 10 has no line"),
    ],
    ids=range(5),
)
def test_otherwise_the_games_that_fit_are_named(text, message):
    assert message in refusal(unnamed(text))


@pytest.mark.parametrize("heading", ["", "My deal\n", "game: wasp\n"])
def test_rows_without_numbers_are_ambiguous(heading):
    rows = "\n".join(row.partition(" ")[2] for row in text_of("wasp").splitlines()[2:])
    assert re.search('a column or a row of the table; .* as in "1: <', refusal(heading + rows))


def solvitaire(position):
    def spelt(card, face_down):
        rank, suit = card_text(card)
        return rank.replace("T", "10") + (suit.lower() if face_down else suit)

    piles = [
        [spelt(card, index < hidden) for index, card in enumerate(cards)]
        for cards, hidden in zip(position.columns, position.hidden, strict=True)
    ]
    stock = [spelt(card, False) for card in position.stock[::-1]]
    lifted = [spelt(king - below, False) for king in position.foundations for below in range(12, -1, -1)]
    return json.dumps({"tableau piles": piles, "stock": stock, "foundations": lifted}, indent=2)


def as_solvitaire_prints(position):
    """Face-down cards are masked, each foundation is a pile, and an empty pile is an empty string."""
    read = json.loads(re.sub(r'"\w+[cshd]"(?!:)', '"##"', solvitaire(position)))
    foundations = [read["foundations"][13 * run : 13 * run + 13] for run in range(len(position.game.suits))]
    return json.dumps(
        {
            "tableau piles": [pile or "" for pile in read["tableau piles"]],
            "foundations": [pile or "" for pile in foundations],
            "stock": read["stock"] or "",
        },
        indent=4,
    )


@pytest.mark.parametrize("game", ["spider-2", "spider-4", "spiderette"])
def test_solvitaires_deals_are_read_as_relaxed_unless_a_game_is_named(game):
    text, relaxed = solvitaire(deal(game, 3)), deal(f"{game}-relaxed", 3)
    assert parse_position(text) == parse_position(f"// Seed 3\n```json\n{text}\n```") == relaxed
    assert parse_position("\ufeff" + text.replace('"K', '"13').replace('"A', '"1')) == relaxed
    assert parse_position(text, game=game) == deal(game, 3)


LAST_ROW = "stock: 3S 2S AS\nfoundations: KC KD KH\n1: KS QS JS TS 9S 8S 7S 6S 5S 4S"
TOO_FEW_CARDS = "stock: TS 9S 8S 7S 6S 5S 4S 3S 2S AS\nfoundations: KC KD KH\n1: <QS> KS\n5: JS"


def ending(rows):
    empty = "".join(f"\n{column}:" for column in range(1, 8) if f"\n{column}:" not in rows)
    return parse_position(rows + empty, game="spiderette-relaxed")


def test_an_ending_of_solvitaires_that_needs_a_deal_on_an_empty_column_is_won():
    text = solvitaire(ending(TOO_FEW_CARDS))
    assert solve(parse_position(text), seconds=600).verdict == "winnable"
    assert solve(parse_position(text, game="spiderette"), seconds=600).verdict == "lost"


def test_a_last_row_of_three_is_spiderettes_unless_only_scorpion_has_such_face_down_cards():
    position = ending(LAST_ROW)
    assert parse_position(solvitaire(position)) == position
    assert "the cards fit scorpion, wasp;" in refusal(solvitaire(deal("wasp", 1)))


@pytest.mark.parametrize(
    "position",
    [deal("spider-4-relaxed", 3), play(deal("spiderette-relaxed", 3), "D D D D"), ending(TOO_FEW_CARDS)],
    ids=["opening", "no stock", "empty columns and full foundations"],
)
def test_what_solvitaire_prints_is_read(position):
    masked = re.sub(r"<..>", "<??>", format_position(position))
    assert format_position(parse_position(as_solvitaire_prints(position))) == masked


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (solvitaire(deal("spider-4", 1))[:-3], "the JSON is cut off or damaged"),
        ('{"piles": []}', 'a list of "tableau piles"'),
        ('{"a":' * 10_000, "JSON"),
        ('{"tableau piles": [[], ["AS", "14S"]]}', 'column 2: "14S" is not a card'),
        ('{"tableau piles": [], "stock": 50}', 'under "stock": this must be a list of cards'),
    ],
    ids=range(5),
)
def test_faults_in_json_are_named(text, message):
    assert message in refusal(text)
