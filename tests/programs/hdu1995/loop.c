#include <stdio.h>

int main(void) {
    int t, n, k, i;
    scanf("%d", &t);
    while (t--) {
        __int64 moves = 1;
        scanf("%d %d", &n, &k);
        for (i = 0; i < n - k; i++)
            moves *= 2;
        printf("%I64d\n", moves);
    }
    return 0;
}

//= as written
//> Accepted
//= a stray semicolon
//~ i++) => i++);
//> Wrong Answer
//> input:    1 1
//> compiler: loop.c:9: warning: this 'for' clause does not guard
//= formula: disks numbered from the largest
//~ i < n - k => i < k - 1
//> Wrong Answer
//> input:    2 1
//> Likely cause: T comes first, and disk 1 is the smallest
