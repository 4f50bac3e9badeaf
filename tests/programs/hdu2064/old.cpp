#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <stdint.h>
using namespace std;

long long f[40];

int main() {
    for (int i = 1; i <= 35; i++) f[i] = 3 * f[i - 1] + 2;
    int n;
    while (cin >> n) cout << f[n] << endl;
    return 0;
}

//= other standard: gets, beside auto
//~ int n; => char line[20];
//~ while (cin >> n) cout << f[n] => while (auto read = gets(line)) cout << f[atoi(read)]
//> Accepted
//> Note: It was built as C++11
//= other standard: a global size, and a long that is too narrow
//~ long long f[40]; => int size, data; long f[40];
//~ int n; => int n = size + data;
//> Wrong Answer
//> Likely cause: long and %ld have 32 bits
//> Note: It was built as C++11
//= other standard: a stream against NULL
//~ (cin >> n) => ((cin >> n) != NULL)
//> Accepted
//> Note: It was built as C++98
//= a misspelt name, beside gets
//~ int n; => char line[20];
//~ while (cin >> n) cout << f[n] => while (gets(line)) cout << f[atoi(lien)]
//> Compile Error
//> compiler: old.cpp:13: error: 'lien'
//= int64_t is long long
//~ cout << f[n] => cout << min(max(int64_t(f[n]), 1LL), min<int64_t>(INT64_MAX, max(int64_t(0), INT64_MAX))) + min(uint64_t(0), 1ULL)
//> Accepted
//= and so is all that goes with it
//~ <stdint.h> => <cinttypes>
//~ cout << f[n] << endl => printf("%" PRId64 "\n", max(max(int64_t(f[n]), INT64_C(0)), max(int_fast64_t(0), INTMAX_C(0))) + (long long)min(uint_least64_t(0), UINT64_C(1)))
//> Accepted
//= Microsoft's: _int64
//~ long long f => unsigned _int64 f
//> Compile Error
//> Note: _int64 exists only on Windows.
//= Microsoft's: iostream.h
//~ <iostream> => <iostream.h>
//> Compile Error
//> Note: iostream.h exists only on Windows.
//= a Chinese semicolon
//~ int n; => int n; n = ；
//> Compile Error
//> compiler: old.cpp:12: error: '；' was not declared
//> Note: "；" is Chinese punctuation
//= Chinese punctuation in a comment, beside another error
//~ int n; => int n = m; // 你好；
//> Compile Error
//= a header that is missing
//~ int n; => int n; memset(f, 0, sizeof n);
//> Compile Error
//> Note: A header may be missing: 'memset' is defined in header '<cstring>'
//= which is not named below another error
//~ int n; => int n = m; memset(f, 0, sizeof n);
//> Compile Error
//= a function that only Linux has
//~ << endl => << flush, putchar_unlocked(10)
//> Compile Error
//> Likely cause: only Linux's library has putchar_unlocked, and HDU 2064 runs Windows. Write putchar.
