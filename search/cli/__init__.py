"""The commands on problems. Those on games are in `search.games.cli`."""
