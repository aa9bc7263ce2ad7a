"""The player's preferences."""

from collections.abc import Mapping
from typing import Literal, TypeAlias, TypedDict, cast, get_args

Theme: TypeAlias = Literal["auto", "light", "dark"]
Felt: TypeAlias = Literal["green", "blue", "wine"]
Back: TypeAlias = Literal["web", "lattice", "waves"]
Motion: TypeAlias = Literal["normal", "slow", "fast", "none"]
# What the coach stops: all the mistakes that matter, or only the big ones.
CoachLevel: TypeAlias = Literal["all", "big"]
Difficulty: TypeAlias = Literal["any", "easy", "medium", "hard"]
Toggle: TypeAlias = Literal[
    "sound",
    "four_colours",
    "left_handed",
    "lamp",
    "coach",
    "one_tap",
    "thumb_bar",
    "shade",
    "calm",
    "relaxed",
    "large",
    "carry",
]


class Settings(TypedDict):
    sound: bool
    four_colours: bool
    left_handed: bool
    # "Can I still win?"
    lamp: bool
    # "Play with the coach"
    coach: bool
    coach_level: CoachLevel
    one_tap: bool
    thumb_bar: bool
    # Piles of mixed suits, in one gesture.
    carry: bool
    shade: bool
    calm: bool
    relaxed: bool
    # Large cards and text.
    large: bool
    theme: Theme
    felt: Felt
    back: Back
    motion: Motion
    # A language's code, or "auto" for the browser's.
    language: str
    # By game id.
    difficulty: dict[str, Difficulty]


def parse_settings(record: Mapping[str, object]) -> Settings:
    """A setting that is missing, or that this release does not know, takes its default."""
    # Format 1 called the lamp "light".
    record = {"lamp": record.get("light"), **record}
    settings: dict[str, object] = {}
    for name in get_args(Toggle):
        settings[name] = record[name] if isinstance(record.get(name), bool) else name in ("sound", "shade", "carry")
    for name, kind in {"theme": Theme, "felt": Felt, "back": Back, "motion": Motion, "coach_level": CoachLevel}.items():
        choices = get_args(kind)
        settings[name] = record[name] if record.get(name) in choices else choices[0]
    language, difficulty = record.get("language"), record.get("difficulty")
    settings["language"] = language if isinstance(language, str) else "auto"
    chosen = difficulty.items() if isinstance(difficulty, dict) else ()
    settings["difficulty"] = {game: level for game, level in chosen if level in get_args(Difficulty)}
    return cast("Settings", settings)
