/* The usual accepted solution: a table, scanf and printf. Build with -DHANOI=2 (or 3, or 5). */
#include <stdio.h>

int main(void) {
    unsigned long long answer[65] = {HANOI == 5};
    int n, k, cases;
    for (n = 1; n <= 64; n++) {
        answer[n] = HANOI == 5 ? 2 * answer[n - 1] : HANOI == 3 ? 3 * answer[n - 1] + 2 : 2 * answer[n - 1] + 1;
        for (k = 1; HANOI == 2 && k < n; k++) {
            unsigned long long moves = 2 * answer[k] + (1ULL << (n - k)) - 1;
            if (moves < answer[n]) answer[n] = moves;
        }
    }
    if (HANOI != 5) {
        while (scanf("%d", &n) == 1) printf("%llu\n", answer[n]);
    } else if (scanf("%d", &cases) == 1) {
        while (cases-- && scanf("%d %d", &n, &k) == 2) printf("%llu\n", answer[n - k]);
    }
    return 0;
}
