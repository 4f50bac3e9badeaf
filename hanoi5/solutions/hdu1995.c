/* HDU 1995, Hanoi V: how often disk k of n moves in the classic solution.
 * T, then T times n k. 1 <= k <= n <= 60.
 *
 * The largest disk moves once. Each larger disk makes the tower above it travel
 * twice, off it and back on, so disk k moves 2^(n-k) times.
 * Trap: 1 << (n - k) is an int whatever it is stored in, and overflows at 2^31.
 * %I64d is the older spelling of %lld on Windows. */
#include <stdio.h>

int main(void) {
    int cases, n, k;
    while (scanf("%d", &cases) == 1) {
        while (cases-- > 0 && scanf("%d %d", &n, &k) == 2) {
            printf("%lld\n", 1LL << (n - k));
        }
    }
    return 0;
}
