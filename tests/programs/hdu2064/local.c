#include <stdio.h>

int main(void) {
    int n;
#ifndef ONLINE_JUDGE
    freopen("in.txt", "r", stdin);
#endif
    while (~scanf("%d", &n)) {
        unsigned long long sum = 0; /* long enough */
        while (n--) sum = sum * 3 + 2;
        printf("%I64u\n", sum);
    }
}

//= as written
//> Accepted
//= silent, which is not for the file
//~ printf("%I64u\n", sum); =>
//> Wrong Answer
//> No cause was found
//= the sum is not reset
//~ unsigned long long => static unsigned long long
//> Wrong Answer
//> input:    2
//> This case passes alone, and fails only after others. Before it came: 1
//> Likely cause: state left from an earlier case
