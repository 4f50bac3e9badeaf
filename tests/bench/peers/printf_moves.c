/* Usage: printf_moves rings|hanoi3 N. The textbook recursions, with one printf per move. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static unsigned long count;
static char state[129];
static int n;

static void flip(int ring) {
    state[n - ring] ^= 1;
    printf("no.%lu: %s\n", ++count, state);
}

static void take_off(int rings);

static void put_on(int rings) {
    if (rings < 1) return;
    put_on(rings - 1), take_off(rings - 2), flip(rings), put_on(rings - 2);
}

static void take_off(int rings) {
    if (rings < 1) return;
    take_off(rings - 2), flip(rings), put_on(rings - 2), take_off(rings - 1);
}

static void cross(int disks, char from, char to) {
    if (disks < 1) return;
    cross(disks - 1, from, to);
    printf("no.%lu: disk %d %c -> B\n", ++count, disks, from);
    cross(disks - 1, to, from);
    printf("no.%lu: disk %d B -> %c\n", ++count, disks, to);
    cross(disks - 1, from, to);
}

int main(int argc, char **argv) {
    if (argc != 3 || (n = atoi(argv[2])) < 0 || n > 128) return 2;
    memset(state, '0', n);
    if (strcmp(argv[1], "rings") == 0) take_off(n);
    else cross(n, 'A', 'C');
    return 0;
}
