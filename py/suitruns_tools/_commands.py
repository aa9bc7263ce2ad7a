"""What each subcommand does with its arguments."""

import json
import textwrap
from argparse import Namespace

import suitruns
from suitruns._engine.notation import parse_moves

from . import _arguments
from ._json_lines import as_json

# The builder, server, survey, coach and puzzles are imported where they are used, so that other commands start sooner.


def deal(args: Namespace) -> None:
    print(suitruns.format_position(_arguments.numbered_deal(args.game, args.number)), end="")


def replay(args: Namespace) -> None:
    print(suitruns.format_position(suitruns.play(_source(args), args.moves)), end="")


def solve(args: Namespace) -> None:
    seconds = _arguments.seconds(args.seconds)
    solution = suitruns.solve(_source(args), seconds=seconds, shorten=args.shorten)
    if args.json:
        print(as_json(solution))
        return
    length = f" in {len(solution.moves)} moves" if solution.verdict == "winnable" else ""
    print(f"{solution.verdict}{length} ({solution.positions:,} positions, {solution.seconds:.2f} s)")
    if samples := getattr(solution, "samples", None):
        counts = ", ".join(f"{count} {outcome}" for outcome, count in samples.items())
        print(f"{sum(samples.values())} samples of the unseen cards: {counts}")
    for row in textwrap.wrap(" ".join(solution.moves), 100, break_on_hyphens=False):
        print(row)


def advise(args: Namespace) -> None:
    position = _source(args)
    advice = suitruns.advise(position)
    if args.json:
        print(as_json(advice))
        return
    print(f"{' '.join(advice.moves) or 'no move'}: {advice.reason}")
    print(f"A fair player wins {position.game.id} from here about {advice.chance:.0%} of the time")


def check(args: Namespace) -> None:
    checked = suitruns.check(_source(args), args.moves)
    if args.json:
        print(as_json(checked))
    elif checked.stop:
        print(f"a {checked.size}, which costs {100 * checked.cost:.1f} points of the chance")
        print("better:", *checked.better)
    else:
        print("no mistake")


def grade(args: Namespace) -> None:
    name = suitruns.grade(_arguments.numbered_deal(args.game, args.number))
    print(json.dumps({"grade": name}) if args.json else name)


def review(args: Namespace) -> None:
    from . import _review_report as report

    reviewed = report.review_game(_source(args), parse_moves(args.moves))
    print(json.dumps(report.as_json(reviewed)) if args.json else report.summary(reviewed))


def puzzle(args: Namespace) -> None:
    from suitruns._puzzles.codes import find_puzzle

    from . import _puzzle_report as report

    found = find_puzzle(args.id.rpartition("puzzle=")[2])
    print(json.dumps(report.as_json(found)) if args.json else report.summary(found))


def puzzles(args: Namespace) -> None:
    from . import _puzzle_report as report

    for shipped in report.listed(every_kind=args.all):
        print(json.dumps(report.as_json(shipped)) if args.json else report.row(shipped))


def survey(args: Namespace) -> None:
    from ._survey import FairSurvey, SolverSurvey, run_survey

    game, numbers = _arguments.game_id(args.game), _arguments.deal_range(args.range)
    seconds = _arguments.seconds(args.seconds)
    jobs = _arguments.whole_number("--jobs", args.jobs, range(1, 257))
    if args.fair:
        run_survey(FairSurvey(game), numbers, jobs=jobs, json=args.json)
    else:
        run_survey(SolverSurvey(game, seconds, args.shorten), numbers, jobs=jobs, json=args.json)


def build(args: Namespace) -> None:
    from ._builder.assemble import assemble
    from ._builder.output import write_site

    issues_url, site_url = _addresses(args)
    folder = args.folder.expanduser()
    write_site(assemble(issues_url=issues_url, site_url=site_url), folder)
    print(f"Wrote the site to {folder}")


def serve(args: Namespace) -> None:
    from ._builder.assemble import assemble
    from ._server import SiteServer

    issues_url, site_url = _addresses(args)
    with SiteServer({}, _arguments.whole_number("--port", args.port, range(65536))) as server:
        server.files = assemble(issues_url=issues_url, site_url=site_url)
        print(f"Suit Runs is at {server.url} (Ctrl+C stops it)", flush=True)
        server.serve_forever()


def _addresses(args: Namespace) -> tuple[str, str]:
    return _arguments.address("the issue tracker", args.issues_url), _arguments.address("--site-url", args.site_url)


def _source(args: Namespace) -> suitruns.Position:
    return _arguments.read_source(args.source, args.game)
