"""Lists of over ten million moves."""

from measure import Bench, ours, print_header, print_row


def run(bench: Bench) -> None:
    printf = bench.build_c("printf_moves.c")
    print_header("Move lists", "Command", "Time", "/ printf C", "Peak memory")
    for name, n in (("rings", 24), ("hanoi3", 15)):
        size = str(n // 2 if bench.quick else n)
        solvers = [ours(name, "--moves", size), [*printf, name, size]]
        bench.same_output(solvers)
        own, by_printf = bench.seconds(solvers)
        print_row(f"`{name} --moves {size}`", f"{own * 1000:.1f} ms", f"{own / by_printf:.3f}", bench.peak(solvers[0]))
