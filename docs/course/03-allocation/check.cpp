#include "../marker.hpp"

#include <array>

namespace marker {

#if STEPS >= 1  // survivors
// Needed: survivors<Table> must be a constexpr std::array of dates, even if none remains
template <int Number>
constexpr std::size_t rows_in = table_for(Number).size();

template <int Number>
constexpr auto array_for = [] {
    std::array<mine::Date, rows_in<Number>> dates{};
    const Table table = table_for(Number);
    for (std::size_t i = 0; i < dates.size(); ++i)
        dates[i] = {table[i].column[month], table[i].column[day]};
    return dates;
}();

template <int Number>
Report survives() {
    constexpr std::array found = mine::survivors<array_for<Number>>;
    return compare("survivors must hold exactly the dates that remain",
                   as<mine::Date>(after(3, table_for(Number))),
                   std::vector<mine::Date>(found.begin(), found.end()), array_for<Number>);
}
const Check one_of_nine{1, survives<332>};
const Check none_of_four{1, survives<310>};
const Check two_of_twelve{1, survives<301>};
const Check one_of_fifteen{1, survives<304>};
#endif

}  // namespace marker
