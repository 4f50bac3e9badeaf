#include <stdio.h>

int on[1001], digits[400], length = 1;

int main(void) {
    int n, i, bit = 0;
    long small = 0;
    scanf("%d", &n);
    for (i = 1; i <= n; i++) scanf("%d", &on[i]);
    for (; n; n--) {
        int carry = bit ^= on[n];
        small = 2 * small + bit;
        for (i = 0; i < length; i++, carry /= 10) digits[i] = (carry += 2 * digits[i]) % 10;
        if (carry) digits[length++] = carry;
    }
    while (length) printf("%d", digits[--length]);
    return 0;
}

//= as written
//> Accepted
//> Note: The last answer has no line end
//= in a long
//~ while (length) printf("%d", digits[--length]) => printf("%ld\n", small)
//> Wrong Answer
//> Likely cause: long and %ld have 32 bits on POJ 1090, which runs Windows. It needs big integers
//= formula: the rings reversed
//~ &on[i] => &on[n + 1 - i]
//> Wrong Answer
//> Likely cause: Ring 1 comes first and 1 is on
//= formula: the rings reversed, with 0 for on
//~ &on[i] => &on[n + 1 - i]
//~ ^= on[n] => ^= !on[n]
//> Wrong Answer
//> Likely cause: Ring 1 comes first and 1 is on
//= only 0 for on, which fails at the same case
//~ ^= on[n] => ^= !on[n]
//> Wrong Answer
//> No cause was found
