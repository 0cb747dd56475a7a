#include "../marker.hpp"

#include <boost/hana/tuple.hpp>

#include <cstddef>

using mine::Date, mine::knows, mine::no, mine::says;
constexpr auto albert = mine::agent(&Date::month);
constexpr auto bernard = mine::agent(&Date::day);
constexpr auto first = says(albert, mine::both(no(knows(albert)), no(knows(bernard))));
constexpr auto second = says(bernard, knows(bernard));

constexpr auto hears = [](const Table& table) {
    const auto stages = boost::hana::make_tuple(first, second, says(albert, knows(albert)));
    return mine::hear(table.as<Date>(), stages) == table.as<Date>(table.after(3)) &&
           mine::hear(table.as<Date>(), boost::hana::make_tuple()) == table.as<Date>();
};
static_assert(always<hears>, "hear must apply all the stages, from first to last");

constexpr auto counts = [](const Table& table) {
    const auto left = [&](int lines) { return table.as<Date>(table.after(lines)).size(); };
    return mine::counts(table.as<Date>(), boost::hana::make_tuple(first, second)) ==
           std::array<std::size_t, 3>{rows, left(1), left(2)};
};
static_assert(always<counts>, "counts must give each stage what the one before it left");

int main() {}
