import json
import subprocess
from typing import NamedTuple

import pytest


class Outcome(NamedTuple):
    code: int
    answers: list[dict]
    messages: list[str]

    def field(self, key):
        return [answer.get(key) for answer in self.answers]


@pytest.fixture
def solve(program, tmp_path):
    """Runs `solve --json` in a scratch folder, where `content` is the file `in`."""

    def solve(content, *arguments, command="solve"):
        if content is not None:
            (tmp_path / "in").write_bytes(content.encode() if isinstance(content, str) else content)
            arguments = ("in", *arguments)
        words = [program, command, "--json", *map(str, arguments)]
        done = subprocess.run(words, capture_output=True, cwd=tmp_path, timeout=60)
        messages = done.stderr.decode().splitlines()
        # A sanitizer's report has no such prefix, and exits with a code that we also use.
        assert all(line.startswith("futoshiki: ") for line in messages), done.stderr.decode()
        return Outcome(done.returncode, list(map(json.loads, done.stdout.splitlines())), messages)

    return solve
