"""The command line's grammar, and how failures reach the user."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from io import StringIO, TextIOWrapper
from pathlib import Path
from typing import NoReturn

from suitruns import GAME_IDS, InputError, __version__

from . import _commands
from ._errors import BuildError, StoppedError


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see {self.prog} --help")


def main(argv: Sequence[str] | None = None) -> int:
    if sys.stderr is None:
        sys.stderr = StringIO()
    if sys.stdout is None:
        return _fail("standard output is closed")
    try:
        _run(argv)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        return 141  # The reader has had enough, as `head` does.
    except StoppedError as error:
        return _fail(str(error), error.status)
    except (InputError, BuildError) as error:
        return _fail(str(error))
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    return 0


def _run(argv: Sequence[str] | None) -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Reasons name cards by their suit signs.
    try:
        args = _parser().parse_args(argv)
        args.run(args)
    finally:
        _flush()


def _flush() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _fail(message: str, status: int = 2) -> int:
    print("suitruns:", *message.split(), file=sys.stderr)
    return status


def _parser() -> ArgumentParser:
    games = f"one of {', '.join(GAME_IDS)}"
    parser = _Parser(prog="suitruns", description="Spider and Scorpion solitaire: play it, deal it, solve it.")
    parser.add_argument("--version", action="version", version=f"suitruns {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(run: Callable[[Namespace], None], purpose: str, *parents: _Parser) -> ArgumentParser:
        subparser = commands.add_parser(run.__name__, help=purpose, description=purpose, parents=parents)
        subparser.set_defaults(run=run)
        return subparser

    site = _Parser(add_help=False)
    site.add_argument(
        "--issues-url",
        metavar="URL",
        default=os.environ.get("SUITRUNS_ISSUES_URL", ""),
        help='the tracker that "Something not working?" links to (default: $SUITRUNS_ISSUES_URL)',
    )
    site.add_argument(
        "--site-url",
        metavar="URL",
        default=os.environ.get("SUITRUNS_SITE_URL", ""),
        help="the address that the site will have, for link previews (default: $SUITRUNS_SITE_URL)",
    )
    source = _Parser(add_help=False)
    source.add_argument("source", metavar="SOURCE", nargs="+", help="GAME NUMBER, a file of position text, or -")
    source.add_argument("--game", help='the game that position text is of, in place of its "game:" line')
    search = _Parser(add_help=False)
    search.add_argument("--seconds", metavar="S", default="10", help="the time limit for a position (default: 10)")
    search.add_argument("--shorten", action="store_true", help="spend the remaining time on a shorter line")
    output = _Parser(add_help=False)
    output.add_argument("--json", action="store_true", help="print each result as one JSON object")
    played = _Parser(add_help=False)
    played.add_argument("--moves", required=True, help='such as "3-7 3-7x4 a-7 fS-2 D"')
    numbered = _Parser(add_help=False)
    numbered.add_argument("game", metavar="GAME", nargs="+", help=games)
    numbered.add_argument("number", metavar="NUMBER", help="1 to 2147483647, with or without ms before it")

    serve = command(_commands.serve, "build the site and serve it on 127.0.0.1", site)
    serve.add_argument("--port", metavar="P", default="8000", help="0 takes any free port (default: 8000)")

    build = command(_commands.build, "write the static site to a folder", site)
    build.add_argument("folder", metavar="DIR", type=Path, help="files that are not the site's are left alone")

    command(_commands.deal, "print a numbered deal as position text", numbered)
    command(_commands.replay, "print the position after some moves", source, played)
    command(_commands.solve, "say whether a position can be won, and how", source, search, output)
    command(_commands.advise, "give the next moves and the chance of a player who sees no hidden card", source, output)
    command(_commands.check, "judge the moves from one new card or deal to the next", source, played, output)
    command(_commands.grade, "say whether a deal is easy, medium or hard", numbered, output)
    command(_commands.review, "find where a game turned, and tell mistakes from luck", source, played, output)

    puzzle = command(_commands.puzzle, "print a puzzle with its solution", output)
    puzzle.add_argument("id", metavar="ID", help="its number, or the code or link that carries it")
    puzzles = command(_commands.puzzles, "list the puzzles that ship", output)
    puzzles.add_argument("--all", action="store_true", help="also those to untangle or choose, whose goal is no count")

    survey = command(_commands.survey, "solve a range of deals and sum up", search, output)
    survey.add_argument("game", metavar="GAME", nargs="+", help=games)
    survey.add_argument("range", metavar="FIRST-LAST", help="deal numbers, such as 1-100")
    survey.add_argument(
        "--fair", action="store_true", help="play each deal without seeing a hidden card; this has no time limit"
    )
    survey.add_argument(
        "--jobs", metavar="J", default=str(min(os.cpu_count() or 1, 8)), help="worker processes (default: %(default)s)"
    )
    return parser
