/* The floor: reads all input and writes argv[1] bytes, without looking at either. */
#include <stdlib.h>
#include <unistd.h>

int main(int argc, char **argv) {
    static char buffer[1 << 16];
    long left = argc > 1 ? atol(argv[1]) : 0, size = sizeof buffer;
    while (read(0, buffer, size) > 0) {}
    while (left > 0) {
        long written = write(1, buffer, left < size ? left : size);
        if (written < 0) return 1;
        left -= written;
    }
    return 0;
}
