// Each documented name that the other programs here leave out.
#include <cheryl/beliefs.hpp>
#include <cheryl/cheryl.hpp>
#include <cheryl/chrono.hpp>
#include <cheryl/date.hpp>
#include <cheryl/dates.hpp>
#include <cheryl/puzzles/birthday.hpp>
#include <cheryl/puzzles/cheryl_and_eve.hpp>
#include <cheryl/puzzles/cheryls_age.hpp>
#include <cheryl/puzzles/denises_revenge.hpp>
#include <cheryl/puzzles/muddy_children.hpp>
#include <cheryl/puzzles/russian_cards.hpp>
#include <cheryl/puzzles/sum_and_product.hpp>
#include <cheryl/text.hpp>

#include <boost/hana/tuple.hpp>

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

using namespace cheryl;
using namespace std::string_view_literals;
using enum Month;

// A user's own names, which no folder of the library may take.
constexpr Dates table = birthday::dates;
constexpr std::string_view file = "two.puzzle";
constexpr std::string_view script = "Table: suit, rank\n hearts: 2, 3\nAnn sees rank\nAnn: rank = 3";

static_assert(know(tell(table, 19)) && tell(table, may).size() == 3 && !table.overflowed());
static_assert(satisfy(table, [](Date date) { return date.day > 18; }) == Dates{{may, 19}});
static_assert(table.data() == table.begin() && table.end() - table.begin() == 10 && Dates{}.empty());
static_assert(to_date(to_month_day(table[0])) == Date{may, 15});
static_assert(std::string_view{to_text(july)} == "July" && (Text<4>{} << "a" << 12).size() == 3);
static_assert(std::string_view{birthday::sentence(birthday::answer, Language::english)} ==
              "Cheryl's birthday is July 16.");

constexpr auto riddle = parse<script, file>;
static_assert(answer<riddle>.word("suit") == "hearts" && answer<riddle>.number("rank") == 3);
static_assert(answer<riddle> == survivors<riddle, 0>[1] && explain<riddle, Format::markdown>.size() > 0);
static_assert(std::string_view{to_text(answer<riddle>)} == "(hearts, 3)");

static_assert(answer<puzzles::cheryls_age>.age == 9 && answer<puzzles::cheryl_and_eve>.day == 17);
static_assert(answer<puzzles::denises_revenge>.year == 2002 && answer<puzzles::sum_and_product>.y == 13);
static_assert(answer<puzzles::muddy_children<3>>.muddy == 7 && !proven<puzzles::russian_cards>);
static_assert(why_not<puzzles::birthday>({august, 17}, Format::svg).size() > 0);
static_assert(holds_possible<puzzles::birthday>({july, 16}, 1).size() > 0);

constexpr Date three[] = {{may, 1}, {may, 2}, {june, 2}};
constexpr auto ann = agent("Ann", boost::hana::make_tuple(label("the month", &Date::month)));
constexpr auto in_june = puzzle(three, label("Ann knows.", ann.says(ann.knows(&Date::day))));
static_assert(answer<in_june>.month == june);

int status(Outcome outcome) {
    switch (outcome) {
        case Outcome::one: return 0;
        case Outcome::none:
        case Outcome::several:
        case Outcome::check_failed: break;
    }
    return 1;
}

int main() {
    const Solution<Date> solution = solve(in_june);
    const std::vector<std::size_t>& sizes = solution.counts();
    const std::vector<Date>& left = solution.survivors();
    const std::string all = solution.message() + explanation(solution, Format::text) +
                            why_not(solution, {may, 1}) + holds_possible(solution, {may, 1}, 0);
    if (sizes.size() != 2 || left.size() != 1 || all.find("June 2") == std::string::npos) return 1;
    const Row row = solve(riddle).survivors()[0];
    if (row.word("suit") != "hearts"sv) return 2;
    try {
        solve(puzzle(three, agent("Ann", &Date::day).says(ann.knows())));
    } catch (const std::invalid_argument&) {
        return status(solution.outcome());
    }
    return 3;
}
