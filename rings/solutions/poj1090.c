/* POJ 1090, Chain: the moves that take all rings off from a given state.
 * n, then n digits with ring 1 first and 1 for "on". 1 <= n <= 1000.
 *
 * No state allows more than two moves, so all lie on one path from all-off, and
 * a state is the Gray code of its place on it. Each bit of the place is the XOR
 * of the rings from ring n down to that one.
 * Traps: the answer has up to 302 digits, and the statement's sample passes
 * even with the rings reversed and on and off swapped. */
#include <stdio.h>

enum { MOST = 1000, DIGITS = 302 };

int main(void) {
    int on[MOST], digits[DIGITS] = {0}; /* Both lowest first. */
    int n, ring, i, bit = 0;
    if (scanf("%d", &n) != 1) return 0;
    for (ring = 0; ring < n; ring++) {
        if (scanf("%d", &on[ring]) != 1) return 0;
    }
    for (ring = n - 1; ring >= 0; ring--) {
        int carry;
        bit ^= on[ring];
        carry = bit;
        for (i = 0; i < DIGITS; i++) {
            carry += 2 * digits[i];
            digits[i] = carry % 10;
            carry /= 10;
        }
    }
    i = DIGITS - 1;
    while (i > 0 && digits[i] == 0) i--;
    for (; i >= 0; i--) printf("%d", digits[i]);
    printf("\n");
    return 0;
}
