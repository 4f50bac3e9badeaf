"""Ten million random cases within the judges' limits."""

import random

from measure import Bench, ours, print_header, print_row


def random_input(hanoi: int, count: int) -> str:
    generator = random.Random(hanoi)
    if hanoi == 5:
        # n is uniform, and so is k for each n.
        pairs = [(n, k) for n in range(1, 61) for k in range(1, n + 1)]
        lines = [f"{n} {k}\n" for n, k in pairs]
        return f"{count}\n" + "".join(generator.choices(lines, [1 / n for n, _ in pairs], k=count))
    limit = {2: 64, 3: 35}[hanoi]
    return "".join(generator.choices([f"{n}\n" for n in range(1, limit + 1)], k=count))


def run(bench: Bench) -> None:
    count = 10**5 if bench.quick else 10**7
    print_header(f"{count:,} cases", "Binary", "Time", "/ tuned C", "/ scanf C", "/ bytes only", "Peak memory")
    for hanoi in (2, 3, 5):
        name, text = f"hanoi{hanoi}", random_input(hanoi, count)
        forms = {"": text}
        if hanoi == 3:
            forms[", CRLF"] = text.replace("\n", "\r\n")
            forms[", one line"] = text.replace("\n", " ")
            forms[", semicolons (plain path)"] = text.replace("\n", ";")
        for form, content in forms.items():
            path = bench.save(content)
            solvers = [ours(name), bench.build_c("tuned.c", f"-DHANOI={hanoi}")]
            if ";" not in content:
                solvers.append(bench.build_c("scanf.c", f"-DHANOI={hanoi}"))
            size = bench.same_output(solvers, path)
            own, *others = bench.seconds([*solvers, [*bench.build_c("bytes_only.c"), str(size)]], path)
            ratios = [f"{own / other:.3f}" for other in others]
            if ";" in content:
                ratios.insert(1, "cannot read it")
            print_row(f"`{name}`{form}", f"{own * 1000:.1f} ms", *ratios, bench.peak(ours(name), path))
