/* HDU 1207, Hanoi II: the Tower of Hanoi on four pegs. 1 <= n <= 64.
 *
 * Park some disks using four pegs, move the other m using the three pegs left,
 * and fetch the parked ones back: F(n) = min over m of 2F(n-m) + 2^m - 1.
 * Trap: F(64) is only 18433, but with m = 63 or 64 the sum overflows a signed
 * 64-bit number, and the wrapped value wins the minimum. So stop at m = 20. */
#include <stdio.h>

int main(void) {
    int fewest[65] = {0};
    int n, m;
    for (n = 1; n <= 64; n++) {
        for (m = 1; m <= n && m <= 20; m++) {
            int moves = 2 * fewest[n - m] + (1 << m) - 1;
            if (m == 1 || moves < fewest[n]) fewest[n] = moves;
        }
    }
    while (scanf("%d", &n) == 1) printf("%d\n", fewest[n]);
    return 0;
}
