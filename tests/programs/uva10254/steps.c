#include <stdio.h>

typedef struct { int digit[50]; } Big;
Big f[10001], step = {{1}};
unsigned long long g[10001], small_step = 1;

Big add(Big a, Big b) {
    for (int i = 0, carry = 0; i < 50; i++, carry /= 10) a.digit[i] = (carry += a.digit[i] + b.digit[i]) % 10;
    return a;
}

void print(Big a) {
    int i = 49;
    while (i > 0 && a.digit[i] == 0) i--;
    while (i >= 0) printf("%lld", (long long)a.digit[i--]);
    puts("");
}

int main(void) {
    for (int n = 1, run = 1, taken = 0; n <= 10000; n++) {
        f[n] = add(f[n - 1], step), g[n] = g[n - 1] + small_step;
        if (++taken == run) step = add(step, step), small_step *= 2, run++, taken = 0;
    }
    for (int n; scanf("%d", &n) == 1;) print(f[n]);
    return 0;
}

//= as written
//> Accepted
//= in unsigned long long
//~ print(f[n]) => printf("%llu\n", g[n])
//> Wrong Answer
//> Likely cause: 64-bit overflow. It needs big integers
//= the format of Windows
//~ %lld => %I64d
//> Wrong Answer
//> Likely cause: __int64 and %I64d do not work on UVa 10254, which runs Linux. Write long long and %lld.
//= the format of Windows, and wrong besides
//~ print(f[n]) => printf("%I64d\n", 7LL)
//> Wrong Answer
//> Likely cause: __int64 and %I64d do not work on UVa 10254
//= the type of Windows
//~ (long long) => (__int64)
//> Compile Error
//> Likely cause: __int64 and %I64d do not work on UVa 10254
//> compiler: steps.c:15: error:
//= a blank at each line's end
//~ puts("") => puts(" ")
//> Presentation Error
//> Likely cause: extra blanks
//= no last line end
//~ puts(""); =>
//~ print(f[n]); => printf(begun++ ? "\n" : ""), print(f[n]);
//~ for (int n; => for (int n, begun = 0;
//> Presentation Error
//> Likely cause: a missing line end
//= it stops at 0
//~ == 1;) => == 1 && n;)
//> Wrong Answer
//> input:    0
//> Likely cause: n may be 0, and the answer is then 0.
//= it crashes at 0
//~ print(f[n]); => { if (!n) return 3; print(f[n]); }
//> Runtime Error
//> input:    0
//> Likely cause: n may be 0, and the answer is then 0.
//= it prints its table first
//~ for (int n; => for (int n = 1; n < 9; n++) { print(f[n]); } for (int n;
//> Wrong Answer
//> input:    0
//> No cause was found
//= formula: the classic tower
//~ ++taken == run => ++taken
//~ print(f[n]) => printf("%llu\n", g[n])
//> Wrong Answer
//> input:    3
//> Likely cause: There are four pegs
