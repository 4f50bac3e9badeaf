#include <cstdio>
#include <algorithm>
using namespace std;

long f[25];

int main() {
    int t, n;
    for (int i = 1; i < 20; i++) f[i] = 3 * f[i - 1] + 1;
    scanf("%d", &t);
    while (t-- && scanf("%d", &n) == 1) printf("%ld\n", max(2 * f[n - 1] + 2, 0L));
    return 0;
}

//= as written, where a long is wide enough
//> Accepted
//= a long beside an int, which is another type on Windows too
//~ 0L => 0
//> Compile Error
//> compiler: blocks.cpp:11: error: no matching function
//= no T
//~ scanf("%d", &t); => t = -1;
//> Wrong Answer
//> Likely cause: T read as a case
//= a stream from a file
//~ #include <algorithm> => #include <bits/stdc++.h>
//~ scanf("%d", &t); => t = 0; ifstream("in.txt") >> t;
//> Wrong Answer
//> Likely cause: it opens a file
//= void main
//~ int main => void main
//> Compile Error
//> compiler: blocks.cpp:7: error:
//> Note: void main exists only on Windows.
