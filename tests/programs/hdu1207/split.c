#include <stdio.h>

__int64 f[65];

int main() {
    int n, m;
    for (n = 1; n <= 64; n++) {
        f[n] = 2 * f[n - 1] + 1;
        for (m = 2; m <= n && m <= 20; m++) {
            volatile __int64 moves = 2 * f[n - m] + (1LL << m) - 1; /* So no optimiser hides a wrap. */
            if (moves < f[n]) f[n] = moves;
        }
    }
    while (scanf("%d", &n) != EOF) printf("%I64d\n", f[n]);
    return 0;
}

//= as written
//> Accepted
//= in ints
//~ __int64 => int
//~ 1LL => 1
//~ %I64d => %d
//> Accepted
//= the huge terms too
//~  && m <= 20 =>
//> Wrong Answer
//> input:    64
//> Likely cause: 64-bit overflow. The answers are small, so skip the huge terms
//> compiler: split.c:10: left shift of 1 by 63 places
//= the huge terms, in ints
//~  && m <= 20 =>
//~ __int64 => int
//~ 1LL => 1
//~ %I64d => %d
//> Wrong Answer
//> input:    32
//> Likely cause: 32-bit overflow. The answers are small, so skip the huge terms
//= formula: three pegs
//~ m <= 20 => m < 2
//> Wrong Answer
//> input:    3
//> Likely cause: There are four pegs
//= two disks at a time, which first fails at 6
//~ m <= 20 => m <= 2
//> Wrong Answer
//> input:    6
//> No cause was found
