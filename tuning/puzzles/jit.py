"""Numba's decorators, typed so that a compiled function keeps its signature."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from numba import njit

Function = TypeVar("Function", bound=Callable[..., object])

# Numba compiles a function anew for each literal or narrow number that it is passed, unless it is widened first.
wide_bool = cast("Callable[[bool], bool]", np.bool_)


def compiled(**options: Any) -> Callable[[Function], Function]:
    return cast("Callable[[Function], Function]", njit(**options))
