/* HDU 2064, Hanoi III: a disk may only move to a neighbouring peg. 1 <= n <= 35.
 *
 * The largest disk takes two steps, and the rest cross the whole board before,
 * between and after them: F(n) = 3F(n-1) + 2, which is 3^n - 1.
 * Traps: an int overflows at n = 20, and pow() drops digits from n = 34 on. */
#include <stdio.h>

int main(void) {
    int n;
    while (scanf("%d", &n) == 1) {
        /* In two halves, since Windows compilers disagree on how to print 64 bits. */
        long high = 0, low = 0;
        while (n-- > 0) {
            low = 3 * low + 2;
            high = 3 * high + low / 100000000;
            low %= 100000000;
        }
        if (high > 0) printf("%ld%08ld\n", high, low);
        else printf("%ld\n", low);
    }
    return 0;
}
