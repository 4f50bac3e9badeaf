/* HDU 1995, Hanoi V: how often disk k of n moves in the classic solution.
 * T, then T times n k. 1 <= k <= n <= 60.
 *
 * The largest disk moves once. Each larger disk makes the tower above it travel
 * twice, off it and back on, so disk k moves 2^(n-k) times.
 * Trap: 1 << (n - k) is an int whatever it is stored in, and overflows at 2^31. */
#include <stdio.h>

int main(void) {
    int cases, n, k;
    while (scanf("%d", &cases) == 1) {
        while (cases-- > 0 && scanf("%d %d", &n, &k) == 2) {
            /* In two halves, since Windows compilers disagree on how to print 64 bits. */
            long high = 0, low = 1;
            for (; n > k; n--) {
                high = 2 * high + 2 * low / 1000000000;
                low = 2 * low % 1000000000;
            }
            if (high > 0) printf("%ld%09ld\n", high, low);
            else printf("%ld\n", low);
        }
    }
    return 0;
}
