from futoshiki.terminal.progress import Progress

__all__ = ["Progress"]
