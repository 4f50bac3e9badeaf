import sys
import traceback

try:
    sys.stdin = open("in.txt")
except OSError:
    traceback.print_exc()
answers = [3 ** int(line) - 1 for line in sys.stdin]
for answer in answers:
    print(answer)

#= as written
#> Accepted
#= it has read its input, and overflows
#~ print(answer) => print((answer + 2**31) % 2**32 - 2**31)
#> Wrong Answer
#> input:    20
#> Likely cause: 32-bit overflow
#= it has read its input, and is wrong from the start
#~ ) - 1 => ) + 1
#> Wrong Answer
#> No cause was found
#= it has read its input, and crashes
#~ print(answer) => print(answer // 0)
#> Runtime Error
#> stderr:   ZeroDivisionError
#= only the last answer, as from a print outside its loop
#~ in answers: => in answers[-1:]:
#> Wrong Answer
#> input:    2 cases in one run
#> expected: "2\n8\n"
#> got:      "8\n"
#> No cause was found
