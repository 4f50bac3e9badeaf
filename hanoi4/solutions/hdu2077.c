/* HDU 2077, Hanoi IV: moves go between neighbouring pegs, and the largest disk
 * may lie on top of the others. T, then T times n. 1 <= n <= 20.
 *
 * The other n - 1 disks cross the board once, in 3^(n-1) - 1 moves. Halfway they
 * all stand on the middle peg, and the largest steps over them in two moves:
 * F(n) = 3^(n-1) + 1.
 * Trap: the first number is T, not a case. */
#include <stdio.h>

int main(void) {
    int cases, n;
    while (scanf("%d", &cases) == 1) {
        while (cases-- > 0 && scanf("%d", &n) == 1) {
            long power = 1; /* 3^19 still fits 32 bits. */
            while (--n > 0) power *= 3;
            printf("%ld\n", power + 1);
        }
    }
    return 0;
}
