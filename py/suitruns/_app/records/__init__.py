"""What is stored, as the player meets it: other tabs, backups, statistics and the calendar."""
