#include <iostream>

int main() {
    int t, n;
    for (std::cin >> t; t-- && std::cin >> n;) {
        unsigned long long moves = 0;
        for (int ring = 1; ring <= n; ring++) moves = 2 * moves + ring % 2;
        std::cout << moves << '\n';
    }
}

//= typeof, which -fno-asm takes away
//~ int ring => typeof(n) ring
//> Compile Error
//> compiler: narrow.cpp:7: error:
//= __typeof, which stays
//~ int ring => __typeof(n) ring
//> Wrong Answer
//> input:    65
//> Likely cause: 64-bit overflow
