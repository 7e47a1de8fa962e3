"""How many cores there are to use."""

import os


def available_cores() -> int:
    """Those that this process may run on, which `taskset` or a container can make few."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
