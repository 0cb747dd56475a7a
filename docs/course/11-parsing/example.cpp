// Where a counter ends, after moves such as "R3 L1".
#include <cstddef>
#include <stdexcept>
#include <string_view>

inline void expected_a_move() { throw std::invalid_argument{"expected a move"}; }

constexpr int walk(std::string_view text) {
    std::size_t next = 0;
    const auto peek = [&] { return next < text.size() ? text[next] : '\0'; };
    int place = 0;
    while (true) {
        while (peek() == ' ') ++next;
        if (next == text.size()) return place;

        const char way = peek();
        if (way != 'L' && way != 'R') expected_a_move();
        ++next;

        if (peek() < '0' || peek() > '9') expected_a_move();
        const int squares = peek() - '0';
        ++next;

        place += way == 'R' ? squares : -squares;
    }
}
static_assert(walk("R3  L1 ") == 2);

#ifdef MISUSE_CUT  // expected_a_move
constexpr int lost = walk("R3 L");
#endif

int main(int count, char** /*arguments*/) {
    try {
        return walk(count > 0 ? "U2" : "") + 1;
    } catch (const std::invalid_argument&) {
        return 0;
    }
}
