"""Times a job, watches its memory, and compares answers."""

import math
import os
import sys
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Answer = Sequence[Any]

RUNS = 3
SLOW_SECONDS = 5.0  # no further run starts once this much is spent
TINY_SECONDS = 0.3  # runs go on until this much is spent
SAMPLE_SECONDS = 0.02


@dataclass(frozen=True)
class Measurement:
    seconds: float
    peak_bytes: int
    answer: Answer
    plan: str = ""


class WrongAnswer(Exception):
    pass


def private_memory(pids: Iterable[int]) -> int:
    """The bytes of resident memory that no file or shared buffer backs."""
    kilobytes = 0
    for pid in pids:
        try:
            status = Path(f"/proc/{pid}/status").read_text()
            kilobytes += int(status.split("RssAnon:")[1].split()[0])
        except (OSError, IndexError):
            continue  # a worker that has just ended
    return kilobytes * 1024


def own_memory() -> int:
    return private_memory([os.getpid()])


def measure(job: Callable[[], Answer], memory: Callable[[], int]) -> Measurement:
    """The best time of a few runs, and the most that memory() rose in any."""
    baseline = peak = memory()
    done = threading.Event()

    def watch() -> None:
        nonlocal peak
        while not done.wait(SAMPLE_SECONDS):
            peak = max(peak, memory())

    watcher = threading.Thread(target=watch)
    watcher.start()
    times: list[float] = []
    try:
        while sum(times) < (SLOW_SECONDS if len(times) < RUNS else TINY_SECONDS):
            start = time.perf_counter()
            answer = job()
            times.append(time.perf_counter() - start)
    finally:
        done.set()
        watcher.join()
    return Measurement(min(times), peak - baseline, answer)


def fastest(measurements: Iterable[Measurement]) -> Measurement:
    candidates = list(measurements)
    require_same_answer(*candidates)
    return min(candidates, key=lambda measurement: measurement.seconds)


def same_value(a: Any, b: Any) -> bool:
    """Exact, except that sums of floats depend on the order of addition."""
    if None not in (a, b) and (isinstance(a, float) or isinstance(b, float)):
        return math.isclose(a, b, rel_tol=1e-9, abs_tol=1e-6)
    return bool(a == b)


def require_same_answer(*measurements: Measurement | None) -> None:
    first, *others = (m.answer for m in measurements if m is not None)
    for other in others:
        if len(other) != len(first) or not all(map(same_value, first, other)):
            raise WrongAnswer(f"{first} differs from {other}")


def progress(label: str, job: Callable[[], Measurement]) -> Measurement:
    print(f"  {label:<60}", end="", file=sys.stderr, flush=True)
    result = job()
    print(
        f"{result.seconds:9.4f} s {result.peak_bytes >> 20:6} MB",
        file=sys.stderr,
        flush=True,
    )
    return result
