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
//> Note: windows.h exists only on Windows.
