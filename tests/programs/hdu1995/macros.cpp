#include <iostream>
#define int long long
#define small long
typedef unsigned __int64 Count;

signed main() {
    small t, n, k;
    for (std::cin >> t; t--;) {
        std::cin >> n >> k;
        int moves = Count(1) << (n - k);
        std::cout << moves << '\n';
    }
}

//= as written
//> Accepted
//= the macro for long
//~ int moves => small moves
//> Wrong Answer
//> input:    32 1
//> Likely cause: long and %ld have 32 bits
//= an int main that the macro has widened, which is no void main
//~ signed main => int main
//> Compile Error
