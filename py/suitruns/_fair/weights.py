"""Written by `python -m tuning.fair`: see docs/fair-player.md."""

from . import frozen_weights

NETWORKS = {
    **frozen_weights.NETWORKS,
}
