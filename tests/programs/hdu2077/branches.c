#include <stdio.h>
#ifndef _WIN32
typedef long long __int64;
#endif
#ifdef WIN32
#define FORMAT "%I64d\n"
#else
#define FORMAT "elsewhere"
#endif

int main(void) {
    int t, n;
    for (scanf("%d", &t); t-- && scanf("%d", &n) == 1;) {
        __int64 power = 1;
        while (--n) power *= 3;
        printf(FORMAT, power + 1);
    }
    return 0;
}

//= as written
//> Accepted
//= a header of Windows in its branch
//~ #ifndef _WIN32 => #ifdef _WIN32
//~ typedef long long __int64; => #include <windows.h>
//~ elsewhere => %lld\n
//> Accepted
//> Note: The branch for _WIN32 does not build here, so the other was checked: branches.c:3: fatal error:
//= a function of Windows in its branch, and __int64 declared in the other
//~ #define FORMAT "%I64d\n" => #define FORMAT (_getchar_nolock(), "%I64d\n")
//~ elsewhere => %I64d\n
//~ __int64; => __int64 ;
//> Accepted
//> Note: The branch for _WIN32 does not build here
//= a misspelt name, which the header of Windows must not hide
//~ #define FORMAT "%I64d\n" => #include <Windows.h>
//~ power *= 3 => pwer *= 3
//> Compile Error
//> compiler: branches.c:15: error: 'pwer' undeclared
//> Note: The branch for _WIN32 does not build here
//= a misspelt name in both branches
//~ power *= 3 => pwer *= 3
//> Compile Error
//> compiler: branches.c:15: error: 'pwer' undeclared
//= a header of Windows in no branch
//~ <stdio.h> => <Windows.h>
//> Compile Error
//> Note: windows.h exists only on Windows.
//= formula: that of HDU 2064
//~ power + 1 => 3 * power - 1
//> Wrong Answer
//> input:    2
//> Likely cause: The largest disk may lie on top
//= 3^n + 1
//~ power + 1 => 3 * power + 1
//> Wrong Answer
//> No cause was found
//= the last case dropped
//~ t-- => --t
//> Wrong Answer
//> input:    1
//> got:      (nothing)
//> No cause was found
