/* Usage: gmp hanoi3|rings N. Prints the answer with GMP. */
#include <gmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
    mpz_t answer;
    unsigned long n;
    if (argc != 3) return 2;
    n = strtoul(argv[2], NULL, 10);
    mpz_init(answer);
    if (strcmp(argv[1], "rings") == 0) {
        mpz_ui_pow_ui(answer, 2, n + 1);
        mpz_fdiv_q_ui(answer, answer, 3);
    } else {
        mpz_ui_pow_ui(answer, 3, n);
        mpz_sub_ui(answer, answer, 1);
    }
    return puts(mpz_get_str(NULL, 10, answer)) < 0;
}
