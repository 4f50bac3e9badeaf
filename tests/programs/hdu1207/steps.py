import sys

moves = [0] + [2**step for step in range(11) for _ in range(step + 1)]
for line in sys.stdin:
    print(sum(moves[: int(line) + 1]))

#= as written
#> Accepted
#= three pegs
#~ sum(moves[: int(line) + 1]) => 2 ** int(line) - 1
#> Wrong Answer
#> input:    3
#> Likely cause: There are four pegs
#= as with three pegs, but only up to n = 9
#~ sum(moves[: int(line) + 1]) => min(2 ** int(line) - 1, 1000)
#> Wrong Answer
#> input:    3
#> No cause was found
