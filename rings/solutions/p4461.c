/* Luogu P4461, the nine linked rings: the moves that take n rings off.
 * T <= 10, then T times n. 1 <= n <= 100000.
 *
 * Take off n - 2 rings, drop ring n, put the n - 2 back, and take off n - 1:
 * f(n) = f(n-1) + 2f(n-2) + 1, which is 2^(n+1) / 3 rounded down.
 * Trap: f(100000) has 30103 digits, so the recurrence is slow. Square instead. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

/* In base 10^7, a whole column of products fits 64 bits before any carry. */
enum { BASE = 10000000, LIMBS = 4400 };

/* Lowest limb first. */
static uint64_t number[LIMBS], columns[LIMBS];
static int length;

static void square_times(int factor) {
    uint64_t carry = 0;
    int i, j;
    memset(columns, 0, sizeof columns);
    for (i = 0; i < length; i++) {
        for (j = 0; j < length; j++) columns[i + j] += number[i] * number[j];
    }
    for (i = 0; i < 2 * length - 1 || carry > 0; i++) {
        carry += columns[i] * factor;
        number[i] = carry % BASE;
        carry /= BASE;
    }
    length = i;
}

static void set_power_of_two(int exponent) {
    if (exponent == 0) {
        number[0] = 1;
        length = 1;
    } else {
        set_power_of_two(exponent / 2);
        square_times(1 + exponent % 2);
    }
}

static void print_third(void) {
    int i, rest = 0, started = 0;
    for (i = length - 1; i >= 0; i--) {
        int part = rest * BASE + (int)number[i];
        rest = part % 3;
        if (started || part >= 3) {
            printf(started ? "%07d" : "%d", part / 3);
            started = 1;
        }
    }
    printf("\n");
}

int main(void) {
    int cases, n;
    if (scanf("%d", &cases) != 1) return 0;
    while (cases-- > 0 && scanf("%d", &n) == 1) {
        set_power_of_two(n + 1);
        print_third();
    }
    return 0;
}
