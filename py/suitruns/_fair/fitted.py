"""Written by `python -m tuning.fair`: see docs/fair-player.md."""

NETWORK_OF = {
    "spider-1": "spider-1",
    "spider-2": "spider-2",
    "spider-4": "spider-4",
    "how-they-run": "how-they-run",
    "three-blind-mice": "three-blind-mice",
    "farmers-wife": "farmers-wife",
    "scorpion": "scorpion",
    "wasp": "wasp",
    "applegate": "applegate",
    "spider-1-relaxed": "spider-1",
    "spider-2-relaxed": "spider-2",
    "spider-4-relaxed": "spider-4",
    "spiderette": "spiderette",
}
LURES = {
    "spider-1": (-100, -250, -70, -40),
    "spider-2": (-100, -250, -70, -40),
    "spider-4": (-100, -250, -70, -40),
    "spiderette": (-100, -250, -70, -40),
    "how-they-run": (0, 0, 0, 0),
    "three-blind-mice": (0, 0, 0, 0),
    "farmers-wife": (0, 0, 0, 0),
    "scorpion": (0, 0, 0, 0),
    "wasp": (0, 0, 0, 0),
    "applegate": (0, 0, 0, 0),
}
ODDS = {
    "spider-1": (0.989, -0.079, 0.134, 0.5, 0.692),
    "spider-2": (0.977, 0.161, 0.028, 0.5, 1.0),
    "spider-4": (1.014, 0.753, -0.032, 0.5, 1.0),
    "how-they-run": (1.189, 0.441, 0.0, 0.722, 0.677),
    "three-blind-mice": (1.138, -0.033, 0.0, 0.1, 0.27),
    "farmers-wife": (1.138, 0.191, 0.0, 0.48, 1.0),
    "scorpion": (0.999, -0.162, 0.122, 0.5, 0.403),
    "wasp": (1.05, -0.136, 0.069, 0.5, 0.492),
    "applegate": (0.986, -0.001, 0.0, 0.167, 0.134),
    "spider-1-relaxed": (0.979, 0.309, 0.061, 0.5, 0.473),
    "spider-2-relaxed": (0.958, 0.363, -0.016, 0.5, 0.773),
    "spider-4-relaxed": (1.012, 0.612, 0.003, 0.5, 1.0),
    "spiderette": (1.001, 0.254, -0.007, 0.5, 1.0),
}
