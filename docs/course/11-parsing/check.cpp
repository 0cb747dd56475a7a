#include "../marker.hpp"

#include <string_view>

constexpr auto reads = [](const Table& table) {
    char text[100]{};
    char* end = text;
    const auto write = [&](int number, char after) {
        if (number > 9) *end++ = static_cast<char>('0' + number / 10);
        *end++ = static_cast<char>('0' + number % 10);
        *end++ = after;
    };
    for (const auto& row : table.row) {
        write(row[0], '/');
        write(row[1], ' ');
        if (row[2] == 0) *end++ = ' ';
    }
    return mine::parse(std::string_view{text}) == table.as<mine::Date>();
};
static_assert(always<reads>, "parse must read each month/day, past any number of spaces");
static_assert(mine::parse("").empty() && mine::parse(" 12/31").size() == 1,
              "the text may be empty, and need not end in a space");

#ifdef MISUSE_DASH  // expected_a_date: 5-15 must be refused, naming expected_a_date
constexpr auto size = mine::parse("5-15").size();
#endif
#ifdef MISUSE_CUT  // expected_a_date: a missing day must be refused, naming expected_a_date
constexpr auto size = mine::parse("5/15 6/").size();
#endif
#ifdef MISUSE_DAY  // no_such_date: 2/30 must be refused, naming no_such_date
constexpr auto size = mine::parse("2/30").size();
#endif

int main() {}
