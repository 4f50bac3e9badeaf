#include <stdio.h>
#include <stdlib.h>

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
//> compiler: wide.c:4: error:
//= memset with no header, likewise
//~ unsigned __int128 => memset(digits, 0, sizeof digits); unsigned __int128
//> Compile Error
//> compiler: wide.c:7: error:
//> Note: A header may be missing: include
//= qsort with pointers to int, likewise
//~ int main => int cmp(int *a, int *b) { return *a - *b; } int main
//~ return 0; => qsort(digits, 0, sizeof(int), cmp);
//> Compile Error
//> compiler: wide.c:12: error:
//= a pointer as an integer, likewise
//~ moves = 0; => moves = NULL;
//> Compile Error
//> compiler: wide.c:7: error:
//= qsort with a dropped const, which the site takes
//~ int main => int cmp(const void *a, const void *b) { int *x = a, *y = b; return *x - *y; } int main
//~ return 0; => qsort(digits, 0, sizeof(int), cmp);
//> Wrong Answer
//> Likely cause: 128-bit overflow
//= typeof, which is GNU's and not in C99
//~ int t, n, => typeof(1) t, n,
//> Compile Error
//> compiler: wide.c:5: error:
//= asm as a name, which C99 allows, with no note on a standard
//~ length => asm
//> Wrong Answer
//> Likely cause: 128-bit overflow
