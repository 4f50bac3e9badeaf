import os
import sys

assert os.environ["ONLINE_JUDGE"] == "luogu"
if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)
for _ in range(int(input())):
    print(2 ** (int(input()) + 1) // 3, end=" \n")
print()

#= with blanks that Luogu ignores
#> Accepted
#= with blanks that it does not
#~ print(2 => print("", 2
#> Wrong Answer
#> Likely cause: extra blanks
