#include <stdio.h>

#define MOD (3 * 200907)

long long power(long long base, int exponent) {
    long long result = 1;
    for (; exponent; exponent /= 2, base = base * base % MOD)
        if (exponent % 2) result = result * base % MOD;
    return result;
}

int main(void) {
    int n;
    while (scanf("%d", &n) == 1 && n) printf("%d\n", (int)(power(2, n + 1) / 3));
    return 0;
}

//= as written
//> Accepted
//= another modulus
//~ (3 * 200907) => 1000000007
//> Wrong Answer
//> input:    19
//> Likely cause: an answer past the modulus. Print the remainder modulo 200907.
//= a subtraction under the modulus
//~ (power(2, n + 1) / 3) => ((power(2, n + 1) / 3 - (n > 40) * 200907) % 200907)
//> Wrong Answer
//> input:    41
//> Likely cause: a negative answer under a modulus
//= formula: reduced before the division
//~ (3 * 200907) => 200907
//> Wrong Answer
//> input:    17
//> Likely cause: 200907 is a multiple of 3, so work modulo 3 * 200907
//= a mistyped modulus, with the division last
//~ 200907) => 200709)
//> Wrong Answer
//> input:    19
//> No cause was found
//= a mistyped modulus, which also fails first at 17
//~ (3 * 200907) => 200709
//> Wrong Answer
//> input:    17
//> No cause was found
//= the closing 0 as a case
//~  && n) => )
//> Wrong Answer
//> Likely cause: a loop that misses the end of the input. Read cases until the closing 0
//= slow: a loop to n
//~ exponent /= 2, base = base * base % MOD => exponent--
//~ if (exponent % 2) result => result
//> Time Limit Exceeded
//> Likely cause: too slow
//= slow: wrong, and asleep for a large n
//~ printf("%d\n", (int)(power(2, n + 1) / 3)) => { volatile int wait = n > 1000000; while (wait); puts("7"); }
//> Wrong Answer
//> input:    1
//> No cause was found
//= a file to read, and a flood of what n happens to hold
//~ int n; => long long n = (long long)&n / 16 % 99991 + 1; freopen("in.txt", "r", stdin);
//~ scanf("%d", &n) == 1 && n => scanf("%lld", &n), n
//> Output Limit Exceeded
//> Likely cause: it opens a file
