// Each header of the gallery proves itself. These are their other sizes, and their explanations.
#include <cheryl/explain.hpp>
#include <cheryl/puzzles/birthday.hpp>
#include <cheryl/puzzles/cheryl_and_eve.hpp>
#include <cheryl/puzzles/cheryls_age.hpp>
#include <cheryl/puzzles/denises_revenge.hpp>
#include <cheryl/puzzles/fifty_hat.hpp>
#include <cheryl/puzzles/hundred_children.hpp>
#include <cheryl/puzzles/knights_and_knaves.hpp>
#include <cheryl/puzzles/muddy_children.hpp>
#include <cheryl/puzzles/russian_cards.hpp>
#include <cheryl/puzzles/sally_and_anne.hpp>
#include <cheryl/puzzles/sum_and_product.hpp>
#include <cheryl/puzzles/two_generals.hpp>

#include <string_view>

namespace {

using namespace cheryl::puzzles;
using cheryl::explain;

static_assert(cheryl::answer<muddy_children<1>>.muddy == 1);
static_assert(cheryl::answer<muddy_children<6>>.muddy == 63);
static_assert(cheryl::counts<muddy_children<6>> ==
              std::array<std::size_t, 8>{64, 63, 57, 42, 22, 7, 1, 1});

constexpr int lines_in(std::string_view text) {
    int lines = 0;
    for (const char byte : text) lines += byte == '\n' ? 1 : 0;
    return lines;
}

static_assert(lines_in(explain<sum_and_product>) <= 120);
static_assert(explain<cheryls_age>.ends_with("The answer is age = 9, first = 4, second = 4.\n"));
static_assert(explain<hundred_children>.find("induction") != std::string_view::npos);
static_assert(explain<fifty_hat>.ends_with("ann = 50, ben = 20, cid = 30.\n"));
static_assert(explain<sum_and_product, cheryl::Format::svg>.starts_with("<svg"));
static_assert(explain<russian_cards>.find("Both checks hold.") != std::string_view::npos);

template <const auto& Puzzle, cheryl::Format F = cheryl::Format::text>
constexpr bool says(std::string_view words) {
    return explain<Puzzle, F>.find(words) != std::string_view::npos;
}

static_assert(says<knights_and_knaves>("Suppose that Ann is a knight. Then she tells the truth"));
static_assert(says<two_generals>("there is a chain of look-alikes"));
static_assert(says<sally_and_anne>("did not see marble become box"));
static_assert(!says<two_generals>("left out") && !says<sally_and_anne>("left out"));

static_assert(says<knights_and_knaves, cheryl::Format::svg>("So Ann is a knave."));
static_assert(says<two_generals, cheryl::Format::svg>("Ben cannot tell these apart"));
static_assert(says<sally_and_anne, cheryl::Format::svg>("(basket→box, true)"));

}  // namespace
