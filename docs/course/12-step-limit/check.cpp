#include "../marker.hpp"

constexpr auto agrees = [](const Table& table) {
    return mine::known_by(table.as<mine::Date>(), &mine::Date::day, 32) ==
           table.as<mine::Date>(table.sure(1, everything));
};
static_assert(always<agrees>, "known_by must keep the worlds whose clue no other world gives");

constexpr auto is_linear = [](const Table& table) {
    int readings = 0;
    const auto counted = [&](mine::Date date) { return ++readings, date.day; };
    mine::known_by(table.as<mine::Date>(), counted, 32);
    return readings <= 3 * rows;
};
static_assert(always<is_linear>, "known_by reads each clue too often: count first, then look up");

constexpr auto is_quick = [](const auto& table) {
    if (!always<is_linear>) return true;
    std::vector<int> numbers(table.row[0][2] > 2 ? 2001U : 2000U, 0);
    int next = 0;
    for (int& number : numbers) number = next++;
    return mine::known_by(numbers, [](int n) { return n % 1900; }, 1900).size() > 1700;
};
static_assert(constant<is_quick>, "known_by passes the compiler's limit on 2,000 worlds");

int main() {}
