"""Replays: a search, a constraint problem or a game tree, step by step in one HTML file."""

from search.replay.recording import record
from search.replay.replay import Replay
from search.scenes import Board, Diagram, Floor

__all__ = ["Board", "Diagram", "Floor", "Replay", "record"]
