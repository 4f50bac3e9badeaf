/* UVa 10254, The Priest Mathematician: Hanoi on four pegs. 0 <= n <= 10000.
 *
 * F(n) = min over m of 2F(n-m) + 2^m - 1. One more disk costs either twice an
 * earlier step of F or the next power of 2, whichever is less. So F grows by
 * 1, 2, 2, 4, 4, 4, 8, ...: run t is t steps of 2^(t-1).
 * Traps: F(10000) has 45 digits, too many even for 128 bits, and n may be 0. */
#include <stdio.h>

enum { MOST = 10000, LIMBS = 5, BASE = 1000000000 };

/* Numbers in base 10^9, lowest limb first. */
static int fewest[MOST + 1][LIMBS], step[LIMBS] = {1};

static void add(int *sum, const int *a, const int *b) {
    int i, carry = 0;
    for (i = 0; i < LIMBS; i++) {
        int total = a[i] + b[i] + carry;
        sum[i] = total % BASE;
        carry = total / BASE;
    }
}

static void print(const int *number) {
    int i = LIMBS - 1;
    while (i > 0 && number[i] == 0) i--;
    printf("%d", number[i]);
    while (i-- > 0) printf("%09d", number[i]);
    printf("\n");
}

int main(void) {
    int n, run = 1, taken = 0;
    for (n = 1; n <= MOST; n++) {
        add(fewest[n], fewest[n - 1], step);
        if (++taken == run) {
            add(step, step, step);
            run++;
            taken = 0;
        }
    }
    while (scanf("%d", &n) == 1) print(fewest[n]);
    return 0;
}
