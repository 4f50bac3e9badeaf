#include <iostream>
#include <string>
using namespace std;

// Not <bits/stdc++.h>, and no auto: POJ has neither.
__int128 place(int n) {
    __int128 sum = 0;
    for (int on; n-- && cin >> on;) sum = 2 * sum + (on ^ (sum & 1));
    return sum;
}

int main() {
    int t, n;
    for (cin >> t; t-- && cin >> n;) {
        __int128 from = place(n), to = place(n), moves = from > to ? from - to : to - from;
        string digits;
        do digits = char('0' + moves % 10) + digits; while (moves /= 10);
        cout << digits << endl;
    }
}

//= as written
//> Accepted
//= with the header of GCC
//~ <string> => <bits/stdc++.h>
//> Accepted
//> Note: The site of POJ 1832 has neither <bits/stdc++.h> nor C++11. Without them: bits.cpp:2: fatal error: bits/stdc++.h: No such
//= with C++11
//~ string digits; => auto digits = string();
//> Accepted
//> Note: The site of POJ 1832 has neither <bits/stdc++.h> nor C++11. Without them: bits.cpp:16:
//= with C++11 that C++98 only warns of
//~ int t, n; => int t{}, n;
//> Accepted
//> Note: The site of POJ 1832 has neither <bits/stdc++.h> nor C++11. Without them: bits.cpp:13: warning:
//= with C's functions, and none of its headers
//~ cin >> t; => scanf("%d", &t);
//~ cout << digits << endl; => printf("%s\n", digits.c_str() + atoi("0"));
//> Accepted
//= with one of those, and then C++11
//~ cin >> t; => scanf("%d", &t);
//~ string digits; => auto digits = string();
//> Accepted
//> Note: The site of POJ 1832 has neither <bits/stdc++.h> nor C++11. Without them: bits.cpp:16:
//= formula: the rings reversed
//~ for (int on; n-- && cin >> on;) sum = 2 * sum + (on ^ => int on[128]; for (int i = 0; i < n; i++) cin >> on[i]; while (n--) sum = 2 * sum + (on[n] ^
//> Wrong Answer
//> Likely cause: Ring 1 comes last
//= 0 for on
//~ (on ^ => (!on ^
//> Wrong Answer
//> No cause was found
