/* POJ 1832, the linked rings: the moves between two states. T, then T times n
 * and two states of n digits, with ring 1 last and 1 for "on". 0 <= n <= 127.
 *
 * No state allows more than two moves, so all lie on one path, and a state is
 * the Gray code of its place on it. The answer is the difference of the places.
 * Traps: it needs up to 127 bits, and the judge's data has a case with n = 0. */
#include <stdio.h>
#include <string.h>

enum { MOST = 127, DIGITS = 39 };

/* Each bit of the place, highest first, is the XOR of the rings read so far. */
static int read_place(char *place, int n) {
    int i, on, bit = 0;
    for (i = 0; i < n; i++) {
        if (scanf("%d", &on) != 1) return 0;
        bit ^= on;
        place[i] = (char)bit;
    }
    return 1;
}

static void print_difference(const char *high, const char *low, int n) {
    int digits[DIGITS] = {0}; /* Lowest first. */
    int at, i;
    for (at = 0; at < n; at++) {
        int carry = high[at] - low[at];
        for (i = 0; i < DIGITS; i++) {
            int sum = 2 * digits[i] + carry + 10; /* The 10 covers a borrow. */
            digits[i] = sum % 10;
            carry = sum / 10 - 1;
        }
    }
    i = DIGITS - 1;
    while (i > 0 && digits[i] == 0) i--;
    for (; i >= 0; i--) printf("%d", digits[i]);
    printf("\n");
}

int main(void) {
    char from[MOST], to[MOST];
    int cases, n;
    if (scanf("%d", &cases) != 1) return 0;
    while (cases-- > 0 && scanf("%d", &n) == 1 && read_place(from, n) && read_place(to, n)) {
        if (memcmp(from, to, n) > 0) {
            print_difference(from, to, n);
        } else {
            print_difference(to, from, n);
        }
    }
    return 0;
}
