"""What Python adds to the C library: start-up, cost per puzzle, threads, Ctrl-C and memory."""

from __future__ import annotations

import argparse
import os
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path

from futoshiki import Grid
from futoshiki.formats import dumps, read_all, write
from futoshiki.puzzles import generate
from futoshiki.solving import solve_all

COMMAND = [sys.executable, "-m", "futoshiki"]
# Reports its own peak: that of a child, as its parent sees it, includes the parent's memory.
PEAK_MEMORY = """
import sys
from futoshiki.cli.main import main
main(sys.argv[1:])
print(*(line for line in open("/proc/self/status") if line.startswith("VmHWM")), file=sys.stderr)
"""


def wall_times(*tasks: Callable[[], object], rounds: int) -> list[float]:
    """The median time of each task. They take turns, so that they share any noise."""
    times: list[list[float]] = [[] for _ in tasks]
    for _ in range(rounds):
        for task, taken in zip(tasks, times, strict=True):
            began = time.perf_counter()
            task()
            taken.append(time.perf_counter() - began)
    return [statistics.median(taken) for taken in times]


def start_up(path: Path) -> str:
    # Python caches compiled modules unless told not to, and users do not tell it.
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    run = partial(subprocess.run, capture_output=True, check=True, env=environment)
    bare, solve = wall_times(
        partial(run, [sys.executable, "-c", "pass"]),
        partial(run, [*COMMAND, "solve", str(path)]),
        rounds=21,
    )
    return f"{solve / bare:.1f}x a bare Python start ({solve * 1e3:.0f} ms, {bare * 1e3:.0f} ms)"


def batch_overhead(path: Path) -> str:
    costs = []
    for _ in range(7):
        began = time.process_time()
        in_c = [result.stats.seconds for result in solve_all(read_all(path), unique=True)]
        costs.append((time.process_time() - began - sum(in_c)) / len(in_c))
    return f"{statistics.median(costs) * 1e6:.0f} us a 7x7 puzzle beyond the C time, with parsing"


def two_threads(grids: list[Grid]) -> str:
    def search(jobs: int) -> None:
        # A textbook algorithm keeps the time in C, which is all that threads can share.
        deque(solve_all(grids, jobs=jobs, algorithm="fc-binary", max_nodes=20_000), maxlen=0)

    one, two = wall_times(partial(search, 1), partial(search, 2), rounds=5)
    return f"{one / two:.2f}x one thread, at {one / len(grids) * 1e6:.0f} us a puzzle"


def interrupt_delay(jobs: int) -> float:
    endless = dumps(Grid(9), "unequal").strip()
    words = [*COMMAND, "count", endless, endless, "--jobs", str(jobs)]
    with subprocess.Popen(words, stderr=subprocess.DEVNULL) as process:
        time.sleep(0.5)
        began = time.perf_counter()
        process.send_signal(signal.SIGINT)
        if process.wait() != 130:
            raise RuntimeError(f"Ctrl-C gave the exit code {process.returncode}")
        return time.perf_counter() - began


def peak_megabytes(path: Path, jobs: int) -> float:
    words = [sys.executable, "-c", PEAK_MEMORY, "solve", str(path), "--json", "--jobs", str(jobs)]
    done = subprocess.run(words, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return int(done.stderr.split()[-2]) / 1024


def memory(path: Path, sizes: tuple[int, int]) -> str:
    if sys.platform != "linux":
        return "skipped: it is read from Linux's /proc"
    line = dumps(next(generate(4, seed=1)), "unequal")
    peaks = []
    for size in sizes:
        path.write_text(line * size, encoding="ascii")
        peaks.append(f"{max(peak_megabytes(path, jobs) for jobs in (1, 2)):.1f} MB for {size:,}")
    return f"{' and '.join(peaks)} puzzles"


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python -m report.bench python_api", description=__doc__)
    parser.add_argument(
        "--quick", action="store_true", help="stream 100,000 puzzles, not a million"
    )
    stream = 100_000 if parser.parse_args(argv).quick else 1_000_000
    grids = list(generate(7, count=200, seed=1, minimal=True))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "puzzles.txt"
        write(grids[0], path)
        print("start-up  ", start_up(path), flush=True)
        write(grids * 10, path, "unequal")
        print("batch     ", batch_overhead(path), flush=True)
        print("2 threads ", two_threads(grids * 5), flush=True)
        delay = max(interrupt_delay(jobs) for jobs in (1, 2) * 3)
        print("Ctrl-C    ", f"{delay * 1e3:.0f} ms to exit, the worst of 6", flush=True)
        print("memory    ", memory(path, (10_000, stream)))
    return 0
