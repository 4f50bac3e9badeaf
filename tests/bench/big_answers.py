"""One answer of up to millions of digits."""

import sys

from measure import PEERS, Bench, ours, print_header, print_row


def run(bench: Bench) -> None:
    powers = (5,) if bench.quick else (5, 6, 7)
    gmp = bench.build_c("gmp.c", "-lgmp")
    decimal = [sys.executable, "-S", str(PEERS / "with_decimal.py")]
    print_header("Big answers", "Case", "Time", "/ GMP", "/ decimal", "/ tenth of n", "Peak memory", "With 20 cases")
    for name in ("rings", "hanoi3"):
        for power in powers:
            n = str(10**power)
            solvers = [ours(name, n), [*gmp, name, n], [*decimal, name, n]]
            bench.same_output(solvers)
            own, by_gmp, by_decimal, smaller = bench.seconds([*solvers, ours(name, n[:-1])])
            print_row(
                f"`{name}` 10^{power}",
                f"{own * 1000:.1f} ms",
                f"{own / by_gmp:.3f}",
                f"{own / by_decimal:.3f}",
                f"{own / smaller:.1f}",
                bench.peak(ours(name, n)),
                bench.peak(ours(name, *[n] * 20)),
            )
