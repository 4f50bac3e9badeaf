"""The files that people submit, on the heaviest input that each judge may send."""

import subprocess

from many_cases import random_input
from measure import ROOT, Bench, ours, print_header, print_row

# For the judges that state no number of cases.
MANY = 100_000


def counted(case: str, count: int) -> str:
    return f"{count}\n" + case * count


HEAVIEST = (
    ("hanoi2", "hdu1207", "64\n" * MANY),
    ("hanoi2", "uva10254", "10000\n" * MANY),
    ("hanoi3", "hdu2064", "35\n" * MANY),
    ("hanoi4", "hdu2077", counted("20\n", MANY)),
    ("hanoi5", "hdu1995", counted("60 1\n", MANY)),
    ("rings", "hdu2842", "1000000000\n" * MANY + "0\n"),
    ("rings", "p4461", counted("100000\n", 10)),
    ("rings", "poj1090", "1000\n" + "1 " * 1000 + "\n"),
    ("rings", "poj1832", counted("127\n" + "1 " * 127 + "\n" + "0 " * 127 + "\n", MANY // 100)),
)


def short_solutions(bench: Bench) -> None:
    print_header("Short solutions", "Judge", "C", "C, no -O", "Rust", "Rust, no -O", "Peak memory, C and Rust")
    for name, judge, text in HEAVIEST:
        path, source = bench.save(text), ROOT / name / "solutions" / judge
        c, rust = source.with_suffix(".c"), source.with_suffix(".rs")
        builds = [bench.build_c(c), bench.build_c(c, "-O0"), bench.build_rust(rust, "-O"), bench.build_rust(rust)]
        bench.same_output([ours(name, "--judge", judge), *builds], path)
        times = [f"{seconds * 1000:.0f} ms" for seconds in bench.seconds(builds, path)]
        print_row(f"`{judge}`", *times, f"{bench.peak(builds[0], path)}, {bench.peak(builds[2], path)}")


def general_files(bench: Bench) -> None:
    count = 10**4 if bench.quick else 10**6
    print_header(f"The general Rust file on {count:,} cases", "Binary", "Time", "/ scanf C", "Peak memory")
    for hanoi in (3, 5):
        name = f"hanoi{hanoi}"
        source = bench.scratch / f"{name}.rs"
        source.write_bytes(subprocess.check_output(ours(name, "--submit", "rust")))
        path = bench.save(random_input(hanoi, count))
        solvers = [bench.build_rust(source, "-O"), bench.build_c("scanf.c", f"-DHANOI={hanoi}")]
        bench.same_output(solvers, path)
        own, by_scanf = bench.seconds(solvers, path)
        print_row(f"`{name}`", f"{own * 1000:.1f} ms", f"{own / by_scanf:.3f}", bench.peak(solvers[0], path))


def run(bench: Bench) -> None:
    short_solutions(bench)
    general_files(bench)
