import gettext
import io

import pytest

from suitruns_tools._builder.catalogues import catalogue_paths, faults, read_catalogue, update
from suitruns_tools._builder.languages import languages
from suitruns_tools._builder.messages import template
from suitruns_tools._builder.sources import marked_sources
from suitruns_tools._errors import BuildError

SOURCES = {
    "a.py": b"""
# Translators: the stock's button,
# as a verb.
pgettext("button", "Deal")
x = f"{_('Won: 50% of {games}', games=ngettext('{count} game', '{count} games', n))}"
""",
    "b.js": b'toast(_("Hello, {name}", { name: _(\'the "dealer"\') }));\nconst row = `${_("Score")}`; a._(b);',
    "c.html": b"""<p data-translate title="Undo (Z)"><svg><use href="#a"/></svg>Take
      back<br><b>Suit Runs</b></p><p>Not marked</p><meta content="Cards &amp; more" data-translate>""",
}
HEADER = (
    'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\nPlural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n'
)
GAMES = 'msgid "{count} game"\nmsgid_plural "{count} games"\n'


@pytest.mark.parametrize("path", catalogue_paths(), ids=lambda path: path.stem)
def test_every_message_is_translated_with_the_right_placeholders(path):
    assert faults(read_catalogue(path), template(marked_sources())) == []


def test_messages_are_found_in_python_scripts_and_the_page():
    messages = template(SOURCES)
    assert {message.id for message in messages} - {""} == {
        *("Deal", "Won: 50% of {games}", ("{count} game", "{count} games")),
        *("Hello, {name}", 'the "dealer"', "Score"),
        *("Undo (Z)", "Take back", "Cards & more"),
    }
    assert messages.get("Deal", "button").auto_comments == ["the stock's button, as a verb."]
    assert messages.get("Won: 50% of {games}").auto_comments == []


@pytest.mark.parametrize("source", [{"a.py": b'\n_(f"{x}")'}, {"a.js": b"\n_(`${x}`)"}, {"a.js": b'\n_("a" + b)'}])
def test_a_message_that_is_not_a_literal_is_refused(source):
    with pytest.raises(BuildError, match="line 2: a message must be a literal"):
        template(source)


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        (GAMES + 'msgstr[0] "una partida"\nmsgstr[1] "{count} partidas"', None),
        ("", "missing"),
        (GAMES + 'msgstr[0] "{count} partida"', "missing"),
        ("#, fuzzy\n" + GAMES + 'msgstr[0] "{count} partida"\nmsgstr[1] "{count} partidas"', "fuzzy"),
        (GAMES + 'msgstr[0] "{count} partida"\nmsgstr[1] "{cuenta} partidas"', "a wrong placeholder"),
        (GAMES + 'msgstr[0] "{count} partida"\nmsgstr[1] "partidas"', "a wrong placeholder"),
        (GAMES + 'msgstr[0] "{count} partida"\nmsgstr[1] "{count partidas"', "a stray brace"),
    ],
)
def test_a_faulty_translation_is_named_and_left_in_english(tmp_path, entry, fault):
    (tmp_path / "es.po").write_text(HEADER + entry)
    sources = {"a.py": b'ngettext("{count} game", "{count} games", n)'}
    found = faults(read_catalogue(tmp_path / "es.po"), template(sources))
    assert [text.partition(":")[0] for text in found] == ([fault] if fault else [])
    (spanish,) = languages(tmp_path, sources)
    plural = gettext.GNUTranslations(io.BytesIO(spanish.compiled)).ngettext("{count} game", "{count} games", 2)
    assert plural == ("{count} games" if fault else "{count} partidas")


def test_a_language_is_one_file_that_keeps_its_work_when_it_is_updated(tmp_path):
    path = tmp_path / "zh_Hans.po"
    update(path, template(SOURCES))
    text = path.read_text(encoding="utf-8").replace('"Score"\nmsgstr ""', '"Score"\nmsgstr "得分"')
    text = text.replace('"Deal"\nmsgstr ""', '"Deal"\nmsgstr "发牌"').replace('msgstr[0] ""', 'msgstr[0] "{count}局"')
    # As an editor on Windows saves it.
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert languages(tmp_path, SOURCES)[0].words == {"Score": "得分"}
    update(path, template(SOURCES))
    (chinese,) = languages(tmp_path, SOURCES)
    python = gettext.GNUTranslations(io.BytesIO(chinese.compiled))
    assert (chinese.code, chinese.name[:2], chinese.words) == ("zh-Hans", "中文", {"Score": "得分"})
    assert python.pgettext("button", "Deal") == "发牌"
    assert {python.ngettext("{count} game", "{count} games", count) for count in (1, 2)} == {"{count}局"}
    assert "python-format" not in path.read_text(encoding="utf-8")
