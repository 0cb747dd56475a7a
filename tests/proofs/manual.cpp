// The manual's examples.
#include <cheryl/explain.hpp>
#include <cheryl/puzzles/birthday.hpp>

#include <array>
#include <string_view>

namespace labels {

struct Roll {
    int red;
    int blue;
    constexpr bool operator==(const Roll&) const = default;
};

constexpr auto to_text(Roll roll) { return cheryl::Text<8>{} << roll.red << '-' << roll.blue; }

inline constexpr std::array rolls{Roll{1, 1}, Roll{1, 2}, Roll{2, 3}, Roll{2, 5}};

inline constexpr auto ann = cheryl::agent("Ann", cheryl::label("the red die", &Roll::red));
inline constexpr auto doubles =
    cheryl::label("it is a double", cheryl::fact([](Roll roll) { return roll.red == roll.blue; }));
inline constexpr auto dice = cheryl::puzzle(rolls, ann.says(!ann.knows_whether(doubles)));

static_assert(cheryl::explain<dice>.find("Ann is told the red die.") != std::string_view::npos);
static_assert(cheryl::explain<dice>.find("whether it is a double") != std::string_view::npos);
static_assert(cheryl::explain<dice>.find("Not 2-3 or 2-5") != std::string_view::npos);

}  // namespace labels

namespace questions {

using cheryl::puzzles::birthday;
using enum cheryl::Month;

constexpr std::string_view text = cheryl::explain<birthday>;
constexpr std::string_view picture = cheryl::explain<birthday, cheryl::Format::svg>;
constexpr auto why = cheryl::why_not<birthday>({august, 17});
constexpr auto how = cheryl::holds_possible<birthday>({july, 16}, 1);

static_assert(text.starts_with("There are 10") && picture.starts_with("<svg"));
static_assert(std::string_view{why}.starts_with("August 17 falls at step 3."));
static_assert(std::string_view{how}.starts_with("After step 1, if it is July 16:"));

}  // namespace questions
