#include <stdio.h>

int main(void) {
    int t, n, digits[40], length;
    for (scanf("%d", &t); t-- && scanf("%d", &n) == 1; puts("")) {
        unsigned __int128 moves = 0;
        for (int ring = 1; ring <= n; ring++) moves = 2 * moves + ring % 2;
        for (length = 0; moves; moves /= 10) digits[length++] = moves % 10;
        while (length) printf("%d", digits[--length]);
    }
    return 0;
}

//= as written; the short solution keeps its digits in an array
//> Wrong Answer
//> input:    129
//> Likely cause: 128-bit overflow. It needs big integers
//= a long, which has 64 bits there
//~ __int128 => long
//> Wrong Answer
//> input:    65
//> Likely cause: 64-bit overflow. It needs big integers
//= main with no type, which the site refuses
//~ int main(void) => main()
//> Compile Error
//> compiler: wide.c:3: error:
//= memset with no header, likewise
//~ unsigned __int128 => memset(digits, 0, sizeof digits); unsigned __int128
//> Compile Error
//> compiler: wide.c:6: error:
//= typeof, which is GNU's and not in C99
//~ int t, n, => typeof(1) t, n,
//> Compile Error
//> compiler: wide.c:4: error:
//= asm as a name, which C99 allows, with no note on a standard
//~ length => asm
//> Wrong Answer
//> Likely cause: 128-bit overflow
