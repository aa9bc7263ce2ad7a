"""What the coach saw of a game, as one string: two sets of bits in hexadecimal, and its stops as findings are kept."""

from ..._play.coached import Coached
from ..._play.findings import Findings, Proof
from .findings import read_findings, write_findings


def write_coached(coached: Coached) -> str:
    bits = (f"{sum(1 << start for start in starts):x}" for starts in (coached.judged, coached.alone))
    return ":".join([*bits, write_findings(Findings(coached.stops, None, Proof()))])


def read_coached(text: str) -> Coached:
    judged, alone, stops = text.split(":", 2)
    findings = read_findings(stops)
    return Coached(_starts(judged), _starts(alone) & _starts(judged), findings.mistakes if findings else ())


def _starts(bits: str) -> frozenset[int]:
    return frozenset(start for start, bit in enumerate(reversed(f"{int(bits, 16):b}")) if bit == "1")
