// The customary C++ solution to elections: cin and cout, with syncing off.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int cases;
    std::cin >> cases;
    while (cases--) {
        int n, undecided;
        std::cin >> n >> undecided;
        std::vector<int> fans(n);
        for (int &count : fans) std::cin >> count;
        fans[0] += undecided;
        const int winner = std::max_element(fans.begin(), fans.end()) - fans.begin();
        long long votes = 0;
        for (int i = 0; i < n; i++) {
            votes += fans[i];
            std::cout << (i == winner ? 0 : i + (votes < fans[winner])) << (i + 1 < n ? ' ' : '\n');
        }
    }
}
