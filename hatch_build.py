"""Keeps out of the wheel and the sdist whatever lies untracked in a checkout."""

import glob
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class LeaveOutUntracked(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if Path(self.root, ".git").exists():
            listing = ["git", "ls-files", "--others", "--directory", "-z"]
            try:
                untracked = subprocess.check_output(listing, cwd=self.root, encoding="utf-8").split("\0")
            except (OSError, subprocess.CalledProcessError):
                self.app.display_warning("git cannot list the untracked files, so only .gitignore leaves any out")
                return
            self.build_config.build_config["exclude"] += [f"/{glob.escape(name)}" for name in untracked if name]
