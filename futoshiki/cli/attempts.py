from futoshiki.inputs import attempts

__all__ = ["attempts"]
