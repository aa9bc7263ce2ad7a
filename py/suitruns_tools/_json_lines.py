"""Results as JSON, one to a line."""

import json
from dataclasses import asdict
from typing import Any


def as_json(result: Any, **extra: int) -> str:
    """A dataclass's fields, with times and chances rounded."""
    fields = {name: round(value, 4) if isinstance(value, float) else value for name, value in asdict(result).items()}
    return json.dumps({**extra, **fields})
