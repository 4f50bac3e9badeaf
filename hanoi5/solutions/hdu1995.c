/* HDU 1995, Hanoi V: how often disk k of n moves in the classic solution.
 * T, then T times n k. 1 <= k <= n <= 60.
 *
 * The largest disk moves once. Each larger disk makes the tower above it travel
 * twice, off it and back on, so disk k moves 2^(n-k) times.
 * Trap: 1 << (n - k) is an int whatever it is stored in, and overflows at 2^31. */
#define __STDC_FORMAT_MACROS
#include <inttypes.h>
#include <stdio.h>

int main(void) {
    int cases, n, k;
    while (scanf("%d", &cases) == 1) {
        while (cases-- > 0 && scanf("%d %d", &n, &k) == 2) {
            printf("%" PRIu64 "\n", (uint64_t)1 << (n - k));
        }
    }
    return 0;
}
