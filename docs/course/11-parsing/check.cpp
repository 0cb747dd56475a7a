#include "../marker.hpp"

#include <string_view>
#include <type_traits>
#include <utility>

namespace marker {

using Dates = std::vector<mine::Date>;

constexpr Report reads(std::string_view text, const Dates& dates) {
    return compare("parse must read each month/day, past any number of spaces", dates,
                   mine::parse(text), '"', text, '"');
}

constexpr Report reads_table(const Table& table) {
    Report text;
    for (const Row& row : table)
        text << row.column[month] << '/' << row.column[day] << (row.column[2] == 0 ? "   " : " ");
    return reads(text.c_str(), as<mine::Date>(table));
}

#if STEPS >= 1  // parse
// Needed: it must be constexpr, accept any spaces around dates, and read nothing past the end
constexpr Report reads_short_texts() {
    return first_fault(reads("5/15", {{5, 15}}), reads("12/1 1/31", {{12, 1}, {1, 31}}),
                       reads("  2/29  7/4 ", {{2, 29}, {7, 4}}), reads("", {}), reads("  ", {}),
                       reads(std::string_view{"5/15 6/17", 3}, {{5, 1}}));
}
constexpr Report reads_a_long_text() { return reads_table(table_for(449)); }
const Check short_texts{1, as_a_constant<reads_short_texts>};
const Check whole_tables{1, in_the_compiler<reads_table>};
const Check long_text{1, as_a_constant<reads_a_long_text>};
#endif

#if STEPS >= 2  // parse
// Needed: bad text must fail only when it is parsed
constexpr std::string_view bad_texts[]{
    "5-15",      "5",          "5/",         "/15",     "5 15",      "5//15",         "x",
    "x5/15",     "5/15x",      "5/1x5",      "5x/15",   "5/15 x",    "x 5/15",        "5/15 ? 6/17",
    "5/15,6/17", "5/15, 6/17", "5/15; 6/17", "5/15 6/", "5/15 6",    "5/15 / ",       "5/15/2015",
    "-5/15",     "5/-15",      "5/1:",       "5/15.",   "5/156/17",  "May/15",        "2/30",
    "13/1",      "0/1",        "1/0",        "5/150",   "6/31 5/15", "5/15 4/31 6/17"};

constexpr bool parses(std::string_view text) { return mine::parse(text).empty(); }

/// It is false, and no error, if the compiler cannot parse that text.
template <std::size_t I>
concept IsAccepted = requires { typename std::bool_constant<parses(bad_texts[I])>; };

template <std::size_t I>
constexpr Report refuses() {
    if constexpr (IsAccepted<I>)
        return compare("parse must refuse all that is not a date", "an error",
                       mine::parse(bad_texts[I]), '"', bad_texts[I], '"');
    return {};
}

template <std::size_t... I>
constexpr Report refuses_each(std::index_sequence<I...> /*texts*/) {
    return first_fault(refuses<I>()...);
}
constexpr Report refuses_all() {
    return refuses_each(std::make_index_sequence<std::size(bad_texts)>{});
}
const Check bad_text{2, as_a_constant<refuses_all>};
#endif

#if STEPS >= 3  // parse (optional)
// Needed: give expected_a_date and no_such_date bodies that throw
const Check at_run_time{3, in_a_program<mine::Date, reads_table>};
#endif

#ifdef MISUSE_DASH  // parse("5-15") => expected_a_date
constexpr bool parsed = mine::parse("5-15").empty();
#endif
#ifdef MISUSE_JUNK  // parse("5/15 x") => expected_a_date
constexpr bool parsed = mine::parse("5/15 x").empty();
#endif
#ifdef MISUSE_CUT  // parse("5/15 6/") => expected_a_date
constexpr bool parsed = mine::parse("5/15 6/").empty();
#endif
#ifdef MISUSE_DAY  // parse("2/30") => no_such_date
constexpr bool parsed = mine::parse("2/30").empty();
#endif

}  // namespace marker
