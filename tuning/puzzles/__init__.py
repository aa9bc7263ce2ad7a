"""The miner of the puzzles that ship. See docs/puzzles.md."""
