"""Finds the general solvers that are installed, and builds the one that needs it."""

from __future__ import annotations

import os
import shlex
import subprocess
import sys
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

GECODE_STRENGTHS = ("bounds", "domain", "value")
GECODE_ADVICE = "needs a C++ compiler and Gecode 6, as from `apt-get install g++ libgecode-dev`"
# Name: its distribution, and what `serve` calls it.
PYTHON_PEERS = {
    "MiniSat": ("python-sat", "minisat22"),
    "Glucose": ("python-sat", "glucose4"),
    "CaDiCaL": ("python-sat", "cadical195"),
    "Kissat": ("python-sat", "kissat404"),
    "CP-SAT": ("ortools", "cp-sat"),
}
PEER_NAMES = ("Gecode", *PYTHON_PEERS)
SAT_PEERS = tuple(name for name, (source, _) in PYTHON_PEERS.items() if source == "python-sat")


class Peer(NamedTuple):
    """`commands` has one for each setting. The peer is credited with its best on each kind."""

    name: str
    version: str
    commands: dict[str, list[str]]


class AbsentError(Exception):
    """Its text says what to install."""


def find_peer(name: str, folder: Path) -> Peer:
    """Anything that must be built goes into `folder`."""
    if name == "Gecode":
        return _build_gecode(folder / "gecode")
    distribution, key = PYTHON_PEERS[name]
    try:
        version = metadata.version(distribution)
    except metadata.PackageNotFoundError:
        raise AbsentError(f"needs `pip install {distribution}`") from None
    command = [sys.executable, "-m", "report.bench.solvers.serve", key]
    return Peer(name, f"{key} of {distribution} {version}", {"default": command})


def _build_gecode(binary: Path) -> Peer:
    compiler = shlex.split(os.environ.get("CXX") or "c++")
    source = Path(__file__).with_name("gecode.cpp")
    libraries = [f"-lgecode{part}" for part in ("minimodel", "search", "int", "kernel", "support")]
    command = [*compiler, "-std=c++17", "-O2", "-DNDEBUG", str(source), "-o", str(binary)]
    try:
        subprocess.run([*command, *libraries], check=True, capture_output=True)
        version = subprocess.check_output([binary, "--version"], text=True).strip()
    except (OSError, subprocess.CalledProcessError):
        raise AbsentError(GECODE_ADVICE) from None
    return Peer("Gecode", version, {each: [str(binary), each] for each in GECODE_STRENGTHS})
