import sys

for line in sys.stdin:
    n = int(line)
    print(3 ** (n + 1) // 3 - 1)

#= as written
#> Accepted
#= a true division
#~ // => /
#> Wrong Answer
#> Likely cause: a number printed with a decimal point. Write // for /
#= a true division, cut off
#~ 3 ** (n + 1) // 3 => int(3 ** (n + 1) / 3)
#> Wrong Answer
#> input:    34
#> Likely cause: floating point, which drops the last digits. Write // for /
#= no test for the end
#~ for line in sys.stdin: => while line := input():
#> Runtime Error
#> Likely cause: a loop that misses the end of the input. Loop over sys.stdin.
#= a file to read
#~ sys.stdin => open("in.txt")
#> Runtime Error
#> Likely cause: it opens a file
#= debugging lines, and then a crash
#~ int(line) => int(line); print("debug\n" * 99999, file=sys.stderr); 1 // (n - 3)
#> Runtime Error
#> stderr:   File "power.py", line 4
#> stderr:   ZeroDivisionError
#= a missing colon
#~ stdin: => stdin
#> Runtime Error
#> stderr:   SyntaxError
