#include "../marker.hpp"

int main() {
    for (int number = 0; number < 500; ++number) {
        const Table table{number};
        const auto expected = table.as<mine::Date>(table.after(3));
        if (mine::solve(table.as<mine::Date>()) == expected) continue;
        std::printf("For the table");
        for (const auto& row : table.row) std::printf(" %d/%d", row[0], row[1]);
        std::printf(" (month/day), %zu dates should remain.\n", expected.size());
        return expect(false, "solve leaves the wrong dates: judge each line on what the last left");
    }
}
