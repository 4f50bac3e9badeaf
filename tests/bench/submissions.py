"""The files that people submit, on the heaviest input that each judge may send."""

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
    ("rings", "poj1832", counted("127\n" + "1 " * 127 + "\n" + "0 " * 127 + "\n", 100)),
)


def run(bench: Bench) -> None:
    print_header("Short solutions", "Judge", "C", "C, no -O", "Rust", "Rust, no -O", "Peak memory, C and Rust")
    for name, judge, text in HEAVIEST:
        path, source = bench.save(text), ROOT / name / "solutions" / judge
        c, rust = source.with_suffix(".c"), source.with_suffix(".rs")
        builds = [bench.build_c(c), bench.build_c(c, "-O0"), bench.build_rust(rust, "-O"), bench.build_rust(rust)]
        bench.same_output([ours(name, "--judge", judge), *builds], path)
        times = [f"{seconds * 1000:.0f} ms" for seconds in bench.seconds(builds, path)]
        print_row(f"`{judge}`", *times, f"{bench.peak(builds[0], path)}, {bench.peak(builds[2], path)}")
