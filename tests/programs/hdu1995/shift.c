#include <stdio.h>

int main(void) {
    int t, n, k;
    scanf("%d", &t);
    while (t--) {
        scanf("%d %d", &n, &k);
        long long moves = 1LL << (n - k);
        printf("%lld\n", moves);
    }
    return 0;
}

//= as written
//> Accepted
//= an int is shifted
//~ 1LL => 1
//> Wrong Answer on HDU 1995
//> input:    32 1
//> expected: 2147483648
//> got:      -2147483648
//> Likely cause: 32-bit overflow. Use long long throughout, and write 1LL << n.
//> compiler: shift.c:8: left shift of 1 by 31 places cannot be represented in type 'int'
//= a long is shifted
//~ 1LL => 1L
//> Wrong Answer
//> input:    32 1
//> Likely cause: long and %ld have 32 bits on HDU 1995, which runs Windows. Use long long throughout, and write 1LL << n.
//= a long long, printed as an int
//~ %lld => %d
//> Wrong Answer
//> input:    32 1
//> Likely cause: 32-bit overflow. Use long long throughout, and write 1LL << n. Print it with %lld.
//= no parentheses, which it does not need
//~ (n - k) => n - k
//> Accepted
//= a format that fits only by luck
//~ int t, n, k; => int t, k; static long long n;
//> Accepted
//> compiler: shift.c:7: warning: format '%d' expects argument of type 'int *'
//= an int is shifted, and three warnings come before the sanitizer's finding
//~ 1LL => 1
//~ int t, n, k; => int t, n, k; if (t = 0) n = 0;
//~ while (t--) { => while (t--) { if (n = 0) k = 0;
//~ return 0; => if (k = 0) t = 0; return 0;
//> Wrong Answer
//> Likely cause: 32-bit overflow
//> compiler: shift.c:4: warning: suggest parentheses
//> compiler: shift.c:8: left shift of 1 by 31 places
