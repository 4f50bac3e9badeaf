/* HDU 2064, Hanoi III: a disk may only move to a neighbouring peg. 1 <= n <= 35.
 *
 * The largest disk takes two steps, and the rest cross the whole board before,
 * between and after them: F(n) = 3F(n-1) + 2, which is 3^n - 1.
 * Traps: an int overflows at n = 20, and pow() drops digits from n = 34 on.
 * %I64d is the older spelling of %lld on Windows. */
#include <stdio.h>

int main(void) {
    int n;
    while (scanf("%d", &n) == 1) {
        long long moves = 0;
        while (n-- > 0) moves = 3 * moves + 2;
        printf("%lld\n", moves);
    }
    return 0;
}
