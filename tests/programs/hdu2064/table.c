#include <math.h>
#include <stdio.h>

int main()
{
    long long f[40];
    int n, i;
    f[1] = 2;
    for (i = 2; i <= 35; i++)
        f[i] = 3 * f[i - 1] + 2;
    while (scanf("%d", &n) != EOF)
        printf("%lld\n", f[n]);
    return 0;
}

//= as written
//> Accepted
//= as old books have it
//~ long long => __int64
//~ %lld => %I64d
//> Accepted
//= a long int
//~ long long => long int
//~ %lld => %ld
//> Wrong Answer
//> input:    20
//> Likely cause: long and %ld have 32 bits on HDU 2064, which runs Windows. Use long long
//= an unsigned long
//~ long long => unsigned long
//~ %lld => %lu
//> Wrong Answer
//> input:    21
//> Likely cause: long and %ld have 32 bits
//= the format of a long
//~ %lld => %ld
//> Wrong Answer
//> input:    20
//> Likely cause: long and %ld have 32 bits
//= the format of a long, rightly, for what lround returns
//~ printf("%lld => if (n < 10) printf("%ld\n", lround(pow(3, n)) - 1); else printf("%lld
//> Accepted
//= the format of an int
//~ %lld => %d
//> Wrong Answer
//> Likely cause: 32-bit overflow. Use long long throughout, and print it with %lld.
//> compiler: table.c:12: warning: format '%d' expects
//= pow
//~ f[n]) => (long long)pow(3, n) - 1)
//> Wrong Answer
//> input:    34
//> Likely cause: floating point, which drops the last digits. Keep it in an integer type
//= a double, printed short
//~ "%lld\n", f[n] => "%g\n", pow(3, n) - 1
//> Wrong Answer
//> input:    13
//> Likely cause: a number printed with an exponent
//= a label
//~ "%lld => "moves: %lld
//> Wrong Answer
//> Likely cause: a prompt or label
//= one case
//~ while => if
//> Wrong Answer
//> Likely cause: only the first case answered. Read cases until the input ends.
//= formula: the classic tower
//~ 3 * f[i - 1] + 2 => 2 * f[i - 1] + 1
//~ f[1] = 2 => f[1] = 1
//> Wrong Answer
//> input:    1
//> Likely cause: A disk may only move to a neighbouring peg
//= the classic step, from another start
//~ 3 * f[i - 1] + 2 => 2 * f[i - 1] + 1
//> Wrong Answer
//> input:    2
//> No cause was found
//> Common mistakes are listed in the project's docs/wrong-answer.md
//= no line end
//~ %lld\n => %lld
//> Presentation Error
//> input:    2 cases in one run
//> Likely cause: a missing line end
//= an empty line after each answer
//~ %lld\n => %lld\n\n
//> Presentation Error
//> Likely cause: extra blanks or empty lines
//= a blank at each line's end, and an empty last line
//~ %lld\n => %lld \n
//~ return 0; => return puts("") < 0;
//> Accepted
//> Note: There are trailing blanks
//= void main
//~ int main => void main
//~ return 0; =>
//> Runtime Error
//> Likely cause: an exit status other than 0 after right answers, as void main leaves
//= a file to read
//~ f[1] = 2; => f[1] = 2; freopen("in.txt", "r", stdin);
//> Wrong Answer
//> got:      (nothing)
//> Likely cause: it opens a file
//= a T
//~ while (scanf("%d", &n) != EOF) => for (scanf("%d", &i); i-- && scanf("%d", &n) == 1;)
//> Wrong Answer
//> Likely cause: it reads a T, which HDU 2064 does not have. Read cases until the input ends.
//= no test for the end
//~  != EOF =>
//> Output Limit Exceeded
//> Likely cause: a loop that misses the end of the input. Stop when a read fails.
//= a missing semicolon
//~ f[1] = 2; => f[1] = 2
//> Compile Error
//> compiler: table.c:8: error:
//= a misspelt function, which only the linker refuses
//~ printf => print
//> Compile Error
//> compiler: table.c:12: undefined reference to `print'
//= an array that is one too short
//~ long long f[40]; => static long long f[35];
//> Accepted
//> compiler: table.c:10: warning: iteration 33 invokes undefined behavior
//= a caret for a power
//~ f[n]) => (long long)(3^n-1))
//> Wrong Answer
//> compiler: table.c:12: warning: suggest parentheses around arithmetic in operand of '^'
//= an assignment for a comparison
//~ printf( => if (n = 1) puts("2"); else printf(
//> Wrong Answer
//> compiler: table.c:12: warning: suggest parentheses around assignment
//= a file only if there is one, and a wrong formula
//~ f[1] = 2; => f[1] = 1; if (fopen("in.txt", "r")) freopen("in.txt", "r", stdin);
//> Wrong Answer
//> No cause was found
//= a file to write
//~ f[1] = 2; => f[1] = 2; freopen("out.txt", "w", stdout);
//> Wrong Answer
//> Likely cause: it opens a file
//= a table that is one entry short, which is no overflow
//~ long long f[40]; => static long long f[40];
//~ i <= 35 => i < 35
//> Wrong Answer
//> input:    35
//> got:      0
//> No cause was found
//= a slash for the backslash
//~ %lld\n => %lld/n
//> Wrong Answer
//> got:      2/n
//> More cases share one line: 2/n8/n26/n
//> No cause was found
//= a label after the answer
//~ %lld\n => %lld moves\n
//> Wrong Answer
//> Likely cause: a prompt or label
//= a label, and no line end
//~ %lld\n => moves: %lld
//> Wrong Answer
//> Likely cause: a prompt or label
//= a long, and a stray blank besides
//~ long long => long
//~ "%lld => " %ld
//> Wrong Answer
//> input:    20
//> Likely cause: long and %ld have 32 bits
//= a Chinese semicolon, which the compiler notices a line later
//~ int n, i; => int n, i；
//> Compile Error
//> Note: "；" is Chinese punctuation, on line 7.
