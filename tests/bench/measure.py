"""Runs commands, and reports what they cost."""

import os
import re
import resource
import subprocess
from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path

Command = list[str | Path]


@dataclass
class Cost:
    seconds: float  # of processor time, which a busy machine disturbs less than the clock's
    megabytes: float


def _limit() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (6 << 30, 6 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (300, 300))


def run_once(command: Command, may_fail: bool = False) -> Cost:
    """Raises CalledProcessError if the command crashes, or if it fails and may not."""
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, stdout=quiet, stderr=quiet, preexec_fn=_limit) as process:
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode < 0 or (process.returncode > 0 and not may_fail):
        raise subprocess.CalledProcessError(process.returncode, command)
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def best_of(rounds: int, *commands: Command, may_fail: bool = False) -> list[Cost]:
    """The commands take turns, so that a slow spell falls on all of them."""
    runs = [[run_once(command, may_fail) for command in commands] for _ in range(rounds)]
    return [min(costs, key=attrgetter("seconds")) for costs in zip(*runs)]


def instructions(program: Path) -> int:
    report = subprocess.run(
        ["valgrind", "--tool=callgrind", f"--callgrind-out-file={program}.out", program],
        check=True, capture_output=True, text=True).stderr
    return int(re.findall(r"Collected : (\d+)", report)[0])


def instructions_in_all(command: Command) -> int:
    """Of a command and every program that it starts, as a compiler's driver does."""
    report = subprocess.run(
        ["valgrind", "--tool=cachegrind", "--cache-sim=no", "--trace-children=yes",
         "--cachegrind-out-file=/dev/null", *command],
        check=True, capture_output=True, text=True).stderr
    return sum(int(count.replace(",", "")) for count in re.findall(r"I +refs: +([\d,]+)", report))
