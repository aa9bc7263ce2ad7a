"""One game as a player meets it: its history, clock, score, carries, links, settings and help."""
