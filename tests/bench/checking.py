"""`--check` on a right source beside doing it by hand, and what naming a wrong formula costs."""

import shlex

from measure import ROOT, Bench, ours, print_header, print_row

# How a person would build and run each. None has a bare `long`, which costs a second build.
BY_HAND = (
    ("hanoi3", "hdu2064/table.c", "gcc -O2 table.c -o mine -lm", "./mine"),
    ("hanoi5", "hdu1995/shift.c", "g++ -O2 shift.cpp -o mine", "./mine"),
    ("hanoi3", "hdu2064/Main.java", "javac Main.java", "java Main"),
    ("hanoi3", "hdu2064/power.py", "true", "python3 power.py"),
    ("hanoi3", "../../hanoi3/solutions/hdu2064.rs", "rustc -O hdu2064.rs -o mine", "./mine"),
)


def right_sources(bench: Bench) -> None:
    print_header("Checking a source", "Source", "Time", "/ by hand")
    for name, path, build, command in BY_HAND:
        original = ROOT / "tests" / "programs" / path
        file = original.name.replace(".c", ".cpp") if build.startswith("g++") else original.name
        (bench.scratch / file).write_bytes(original.read_bytes())
        start, check = f"cd {shlex.quote(str(bench.scratch))}", shlex.join(ours(name, "--check"))
        lines = [f"{check} {file}", f"{build} && {check} {command}"]
        own, by_hand = bench.seconds([["sh", "-c", f"{start} && {line}"] for line in lines])
        print_row(f"`{file}`", f"{own * 1000:.0f} ms", f"{own / by_hand:.2f}")


def wrong_formula(bench: Bench) -> None:
    """POJ 1090 costs the most, since each of the ten cases needs a run of its own."""
    print_header("Naming a wrong formula", "Source", "Time", "/ with no cause")
    right = (ROOT / "tests" / "programs" / "poj1090" / "digits.c").read_text()
    check = ours("rings", "--judge", "poj1090", "--check")
    commands = []
    for file, old, new, verdict in (
        ("reversed.c", "&on[i]", "&on[n + 1 - i]", "Likely cause: Ring 1"),
        ("unknown.c", "^= on[n]", "^= !on[n]", "No cause"),
    ):
        path = bench.scratch / file
        path.write_text(right.replace(old, new))
        commands.append(["sh", "-c", f"{shlex.join([*check, str(path)])} | grep {shlex.quote(verdict)}"])
    named, unnamed = bench.seconds(commands)
    print_row("POJ 1090 in C, rings reversed", f"{named * 1000:.0f} ms", f"{named / unnamed:.2f}")


def run(bench: Bench) -> None:
    right_sources(bench)
    wrong_formula(bench)
