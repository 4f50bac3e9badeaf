/* HDU 2842, Chinese Rings: the moves that take n rings off, modulo 200907.
 * n until a 0. 1 <= n <= 10^9.
 *
 * Take off n - 2 rings, drop ring n, put the n - 2 back, and take off n - 1:
 * f(n) = f(n-1) + 2f(n-2) + 1, which is 2^(n+1) / 3 rounded down.
 * Trap: 200907 is a multiple of 3, so 3 has no inverse. Work modulo 3 * 200907,
 * which keeps both the quotient and the remainder, and divide last. */
#include <stdio.h>

enum { MODULUS = 3 * 200907 };

int main(void) {
    int n, exponent;
    while (scanf("%d", &n) == 1 && n != 0) {
        long long power = 1, base = 2;
        for (exponent = n + 1; exponent > 0; exponent /= 2) {
            if (exponent % 2 == 1) power = power * base % MODULUS;
            base = base * base % MODULUS;
        }
        printf("%d\n", (int)(power / 3));
    }
    return 0;
}
