import sys
import threading


def main():
    f = [0] * 36
    for line in sys.stdin:
        n = int(line)
        for i in range(1, n + 1):
            f[i] = 3 * f[i - 1] + 2
        print(f[n])


threading.stack_size(1 << 26)
threading.Thread(target=main).start()

#= as written
#> Accepted
#= a list that is too short
#~ * 36 => * 35
#> Wrong Answer
#> input:    35
#> stderr:   File "threaded.py", line 10
#> stderr:   IndexError
