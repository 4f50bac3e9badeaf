"""Times the binaries beside other solutions, after checking that all print the same bytes."""

import argparse
import tempfile
from pathlib import Path

import any_n
import big_answers
import checking
import many_cases
import move_lists
import submissions
from measure import Bench, build_ours

PARTS = {
    "cases": many_cases.run,
    "any": any_n.run,
    "big": big_answers.run,
    "moves": move_lists.run,
    "submissions": submissions.run,
    "check": checking.run,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, help="run one part")
    parser.add_argument("--quick", action="store_true", help="small sizes, one round: checks outputs, not speed")
    options = parser.parse_args()
    build_ours()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), rounds=1 if options.quick else 15, quick=options.quick)
        for name, run in PARTS.items():
            if options.only in (None, name):
                run(bench)


if __name__ == "__main__":
    main()
