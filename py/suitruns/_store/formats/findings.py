"""A review's findings as one string, which stays unread until its game is opened."""

from contextlib import suppress
from typing import Any, get_args

from ..._engine.gains import COUNTS
from ..._engine.notation import format_moves, parse_moves
from ..._engine.position import Line
from ..._play.findings import Coached, Findings, Gain, Mistake, Proof, Size
from .fields import DAMAGE
from .moves import pack, unpack


def write_findings(findings: Findings | None) -> str:
    if findings is None:
        return ""
    proof = findings.proof
    change = () if findings.luck is None else (findings.luck, findings.play)
    parts: list[tuple[object, ...]] = [
        (findings.accuracy, proof.last_winnable, proof.first_lost, proof.looks, _packed(proof.line), *change)
    ]
    for mistake in findings.mistakes:
        judged = (mistake.at, mistake.size, mistake.principle, mistake.chance, mistake.cost)
        gain = (mistake.gain.kind, mistake.gain.played, mistake.gain.better)
        parts.append((*judged, *gain, _packed(mistake.played_line), _packed(mistake.better_line)))
    return ";".join(",".join("" if value is None else str(value) for value in part) for part in parts)


def read_findings(text: str) -> Findings | None:
    """A review can be worked out again, so one that cannot be read is as good as none."""
    head, *mistakes = text.split(";")
    with suppress(*DAMAGE):
        accuracy, last_winnable, first_lost, looks, line, *change = head.split(",")
        proof = Proof(_number(last_winnable), _line(line), _number(first_lost), int(looks))
        luck, play = map(int, change) if change else (None, None)
        return Findings(tuple(map(_mistake, mistakes)), _number(accuracy), proof, luck, play)
    return None


def _mistake(text: str) -> Mistake:
    size: Any
    kind: Any
    at, size, principle, chance, cost, kind, played, better, played_line, better_line = text.split(",")
    if size not in get_args(Size) or kind not in (*COUNTS, "alive", "shape"):
        raise ValueError("no such mistake")
    gain = Gain(kind, int(played), int(better))
    return Mistake(
        int(at), size, principle or None, int(chance), int(cost), _line(played_line), _line(better_line), gain
    )


def _number(text: str) -> int | None:
    if text and not text.isdecimal():
        raise ValueError("not a count")
    return int(text) if text else None


def _packed(line: Line) -> str:
    return pack(format_moves(line))


def _line(text: str) -> Line:
    return parse_moves(unpack(text))


def write_coached(coached: Coached) -> str:
    """Two sets of bits in hexadecimal, and its stops as findings are kept."""
    bits = (f"{sum(1 << start for start in starts):x}" for starts in (coached.judged, coached.alone))
    return ":".join([*bits, write_findings(Findings(coached.stops, None, Proof()))])


def read_coached(text: str) -> Coached:
    judged, alone, stops = text.split(":", 2)
    findings = read_findings(stops)
    return Coached(_starts(judged), _starts(alone) & _starts(judged), findings.mistakes if findings else ())


def _starts(bits: str) -> frozenset[int]:
    return frozenset(start for start, bit in enumerate(reversed(f"{int(bits, 16):b}")) if bit == "1")
