"""Many cases past the HDU limits, beside GMP with every answer's text kept."""

import random

from measure import Bench, ours, print_header, print_row

SHAPES = (
    ("hanoi2", 2_000_000, 0, 10_000, ""),
    ("hanoi3", 500_000, 100, 999, ""),
    ("hanoi3", 2_000_000, 1, 99, ""),
    ("rings", 3_000, 99_951, 100_000, ""),
    ("hanoi2", 500_000, 1_000_000, 1_010_000, ""),
    ("hanoi3", 50_000, 10_000, 14_999, ", too many to keep"),
)


def run(bench: Bench) -> None:
    print_header("Any n", "Work", "Time", "/ cached C", "Peak memory")
    for name, full_count, least, most, remark in SHAPES:
        count = full_count // 100 if bench.quick else full_count
        generator = random.Random(most)
        path = bench.save("".join(f"{generator.randint(least, most)}\n" for _ in range(count)))
        solvers = [ours(name), bench.build_c("cached.c", f"-D{name.upper()}", "-lgmp")]
        bench.same_output(solvers, path)
        own, cached = bench.seconds(solvers, path)
        work = f"`{name}`, {count:,} cases in {least}..{most}{remark}"
        print_row(work, f"{own * 1000:.1f} ms", f"{own / cached:.3f}", bench.peak(ours(name), path))
