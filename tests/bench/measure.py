"""Builds, times and weighs programs for the benchmark."""

import hashlib
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

PEERS = Path(__file__).resolve().parent / "peers"
ROOT = PEERS.parents[2]
TARGET = ROOT / "target"
LEAST_SECONDS = 6

Command = list[str]


def ours(name: str, *arguments: str) -> Command:
    return [str(TARGET / "release" / name), *arguments]


def build_ours() -> None:
    subprocess.run(["cargo", "build", "-q", "--release", "--target-dir", TARGET], cwd=ROOT, check=True)


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def print_header(title: str, *cells: str) -> None:
    print(f"\n{title}\n")
    print_row(*cells)
    print("|" + "---|" * len(cells))


@dataclass
class Bench:
    scratch: Path
    rounds: int
    quick: bool

    def build_c(self, source: str | Path, *flags: str) -> Command:
        """`source` is a peer's name, or a whole path."""
        program = self.scratch / "".join([Path(source).name, *flags, ".out"])
        subprocess.run(["cc", "-O2", PEERS / source, "-o", program, *flags], check=True)
        return [str(program)]

    def build_rust(self, source: Path, *flags: str) -> Command:
        program = self.scratch / "".join([source.name, *flags, ".out"])
        subprocess.run(["rustc", *flags, source, "-o", program], check=True)
        return [str(program)]

    def save(self, text: str) -> str:
        """The path of an input file that holds `text`, until the next call."""
        path = self.scratch / "cases.in"
        path.write_bytes(text.encode())
        return str(path)

    def same_output(self, commands: list[Command], stdin: str = os.devnull) -> int:
        """Stops the benchmark unless all print the same bytes. Returns how many."""
        digests = set()
        for command in commands:
            digest, size = hashlib.sha256(), 0
            with open(stdin, "rb") as source, subprocess.Popen(command, stdin=source, stdout=subprocess.PIPE) as run:
                assert run.stdout is not None
                while chunk := run.stdout.read(1 << 20):
                    digest.update(chunk)
                    size += len(chunk)
            digests.add(digest.digest())
            if run.returncode != 0 or size == 0 or len(digests) > 1:
                sys.exit(f"{command} failed, or its output differs from that of {commands[0]}")
        return size

    def seconds(self, commands: list[Command], stdin: str = os.devnull) -> list[float]:
        """Best wall times, output discarded. The programs take turns, so noise hits them alike."""
        times: list[list[float]] = [[] for _ in commands]
        # Short programs get more rounds, so that each meets a quiet moment.
        deadline = time.perf_counter() + (0 if self.quick else LEAST_SECONDS)
        while len(times[0]) < self.rounds or time.perf_counter() < deadline:
            for command, samples in zip(commands, times, strict=True):
                with open(stdin, "rb") as source:
                    start = time.perf_counter()
                    subprocess.run(command, stdin=source, stdout=subprocess.DEVNULL, check=True)
                    samples.append(time.perf_counter() - start)
        return [min(samples) for samples in times]

    def peak(self, command: Command, stdin: str = os.devnull) -> str:
        """Peak resident memory by GNU time. A direct child would be charged for Python's own."""
        report = self.scratch / "peak"
        with open(stdin, "rb") as source:
            timed = ["time", "-f", "%M", "-o", str(report), *command]
            subprocess.run(timed, stdin=source, stdout=subprocess.DEVNULL, check=True)
        return f"{int(report.read_text()) / 1024:.1f} MiB"
