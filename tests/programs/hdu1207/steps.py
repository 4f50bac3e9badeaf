import sys

moves = [0] + [2**step for step in range(11) for _ in range(step + 1)]
for line in sys.stdin:
    print(sum(moves[: int(line) + 1]))

#= as written
#> Accepted
#= three pegs, which any wrong formula looks like
#~ sum(moves[: int(line) + 1]) => 2 ** int(line) - 1
#> Wrong Answer
#> input:    3
#> No cause was found
