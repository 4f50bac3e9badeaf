#include <climits>
#include <iostream>
using namespace std;

// A long way round: "long" is only a word here.
struct Count {
    long long value;
    Count(int small) : value(small) {}
    Count(long large) : value(large) {}
};

int main() {
    const char quote = '"';
    long double third = 1.0L / 3;
    unsigned long long longest = 1ULL << 40;
    long const long wide = 1LL << 40;
    if (sizeof third <= 8 || !(longest >> 39) || !(wide >> 39) || sizeof "long" != 5 || quote != 34) return 1;
    int n;
    while (cin >> n) {
        long long moves = Count(0).value;
        while (n--) moves = moves * 3 + 2;
        cout << moves << endl;
    }
}

//= as written
//> Accepted
//> Note: Not every long could be given
//= with no constructor for long
//~ Count(long large) : value(large) {} =>
//> Accepted
//= a long beside those constructors
//~ long long moves => long moves
//> Wrong Answer
//> input:    20
//> Likely cause: long and %ld have 32 bits
//> Note: Not every long could be given
