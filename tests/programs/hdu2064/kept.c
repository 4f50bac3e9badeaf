#include <stdio.h>
#include <unistd.h>

/* In a struct, so that what lies behind the array is the same everywhere. */
struct { int n[10]; long long f[40]; } all;

int main(void) {
    int i, disks, count = 0;
    for (i = 1; i <= 35; i++) all.f[i] = 3 * all.f[i - 1] + 2;
    while (scanf("%d", &disks) == 1) all.n[count++] = disks;
    for (i = 0; i < count; i++) printf("%lld\n", all.f[all.n[i]]);
    return 0;
}

//= as written
//> Wrong Answer
//> input:    13 cases in one run
//> Likely cause: it fails once a run has
//> compiler: kept.c:10: index 10 out of bounds
//= each case answered as it is read
//~ all.n[count++] = disks => printf("%lld\n", all.f[disks])
//> Accepted
//= slow: 0.16 s a case
//~ all.n[count++] = disks => usleep(160000), printf("%lld\n", all.f[disks])
//> Time Limit Exceeded
//> input:    35 cases in one run
//> Likely cause: too slow
//= slow: 0.04 s a case
//~ all.n[count++] = disks => usleep(40000), printf("%lld\n", all.f[disks])
//> Accepted
//> Note: A run took
