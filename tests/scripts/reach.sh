#!/usr/bin/env bash
# Puzzles near the compiler's limits. Each is proven, or gets one sentence.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

# Each of these reads a puzzle file.
proven() {
    cat >riddle.puzzle
    cmake -Dtarget=riddle -Dpath=riddle.puzzle -Dfolder=. -P "$ROOT/src/cmake/Embed.cmake"
    "$COMPILE" -fsyntax-only riddle.cpp
}

refused() {
    must_fail errors proven
    [[ $(grep -c 'error:' errors) == 1 ]] || fail "not one error: $(head -c 2000 errors)"
    is_clang_14 || says errors "$1"
}

case $1 in
search) proven <"$ROOT/docs/puzzles/fifty-hat.puzzle" ;;
large) # 43,472 worlds, which release 1.0 could not list
    sed 's/100/420/' "$ROOT/docs/puzzles/sum-and-product.puzzle" | proven
    ;;
lists) # 10,143 of them
    printf '%s\n' 'Let ages be a list of numbers from 1 upward that add up to 33.' \
        'Aside: ages = (3, 30).' | proven
    proven <"$ROOT/tests/setters/21-divisors.puzzle"
    ;;
wide) # more numbers than one page holds
    {
        printf 'Let f%s be one of 7.\n' {1..60}
        printf '%s\n' 'Let n be from 1 to 4400.' 'Aside: n + f60 = 4399' 'Answer: n = 4392'
    } | proven
    ;;
costly) # an operation that takes Clang many more steps than an addition does
    table='Let n be from 1 to 35000.'
    printf '%s\n' "$table" 'Aside: n is odd' 'Aside: n > 34997' 'Answer: n = 34999' | proven
    printf '%s\n' "$table" 'Ann is told n / 2.' 'Ann: I know.' | refused 'not a whole number when n = 1;'
    printf '%s\n' "$table" 'Answer: gcd(n, 10946) * gcd(n, 17711) > 0' | refused 'cheryl-puzzle header'
    ;;
islanders) # each says that the next lies, so knights and knaves take turns
    names=(Ann Ben Cid Dee Eve Fay Gus Hal)
    {
        printf '%s\n' "$(printf '%s, ' "${names[@]:0:7}")and Hal each have a kind, one of knight, knave." \
            "Everyone sees everyone's kind." 'Knights tell the truth.' 'Knaves lie.'
        for i in {0..6}; do echo "${names[i]}: ${names[i + 1]} is a knave."; done
        printf '%s\n' 'Hal: Ann is a knave and Ben is a knave.' 'Answer: Ann is a knight and Hal is a knave'
    } | proven
    ;;
restless) # a loop whose worlds never come to rest
    printf '%s\n' 'Let x be from 0 to 1.' 'Ann sees x.' 'Ben is told nothing.' \
        'Repeat until Ben knows:' '  x becomes 1 - x.' | refused 'the loop has not ended'
    ;;
wordy) # a world takes so long to print that a list of them is more than a compiler will evaluate
    "$COMPILE" -fsyntax-only -x c++ - <<'END'
#include <cheryl/explain.hpp>
#ifdef __clang__
constexpr int work = 70'000;
#else
constexpr int work = 250'000;
#endif
enum class Slow {};
constexpr cheryl::Text<8> to_text(Slow slow) {
    int turns = 0;
    while (turns < work) ++turns;
    return cheryl::Text<8>{} << static_cast<int>(slow);
}
constexpr auto slow = cheryl::worlds<Slow>([](auto add) { for (int n = 0; n < 20; ++n) add(Slow(n)); });
constexpr auto ann = cheryl::agent("Ann", [](Slow n) { return n == Slow{}; });
constexpr auto riddle = cheryl::puzzle(slow, ann.says(ann.knows()));
static_assert(cheryl::explain<riddle>.find("left out") != std::string_view::npos);
static_assert(cheryl::explain<riddle>.ends_with("The answer is 0.\n"));
static_assert(cheryl::explain<riddle, cheryl::Format::dot>.find("more than the compiler") != std::string_view::npos);
END
    ;;
hashed) # release 1.0 compiled this, with a hash table that GCC could just fill with zeros
    "$COMPILE" -fsyntax-only -x c++ - <<'END'
#include <cheryl/puzzle.hpp>
constexpr auto ann = cheryl::agent("Ann", [](int n) { return n * 1000003LL; });
constexpr auto numbers = cheryl::worlds<int>([](auto add) { for (int n = 0; n < 66000; ++n) add(n); });
constexpr auto riddle = cheryl::puzzle(numbers, ann.says(ann.knows()));
static_assert(cheryl::counts<riddle>[1] == 66000);
END
    ;;
long) # release 1.1 compiled a loop of so many worlds
    "$COMPILE" -fsyntax-only -x c++ - <<'END'
#include <cheryl/puzzle.hpp>
constexpr auto numbers = cheryl::worlds<int>([](auto add) {
    for (int half = 0; half < 2; ++half)
        for (int n = 0; n < 170000; ++n) add(n);
});
static_assert(numbers.size() == 340000);
END
    ;;
talkative) # release 1.1 read so many rounds on Clang. Only the reading has one budget for them all
    "$COMPILE" -fsyntax-only -x c++ - <<'END'
#include <cheryl/puzzle.hpp>
constexpr int table[]{0, 1, 2, 3};
constexpr auto ann = cheryl::agent("Ann", [](int n) { return n / 2; });
constexpr auto ben = cheryl::agent("Ben", [](int n) { return n % 2; });
constexpr auto doubts =
    cheryl::puzzle(table, cheryl::repeat<1650>(ann.says(!ann.knows()), ben.says(!ben.knows())));
constexpr auto values = cheryl::puzzle(
    table, cheryl::repeat<1300>(ann.says_whether(ann.knows()), ben.says(!ben.knows())));
static_assert(cheryl::detail::logic::program_at<doubts, 0>.moments.size() == 3301);
static_assert(cheryl::detail::logic::program_at<values, 0>.moments.size() == 2601);
END
    ;;
parted) # in a large table, a claim and its opposite share a pass, whichever is wanted first
    "$COMPILE" -fsyntax-only -x c++ - <<'END'
#include <cheryl/puzzle.hpp>
constexpr auto numbers = cheryl::worlds<int>([](auto add) { for (int n = 0; n < 10000; ++n) add(n); });
constexpr auto ann = cheryl::agent("Ann", [](int n) { return n < 3000 ? n : n / 2 * 2; });
constexpr auto ben = cheryl::agent("Ben", [](int n) { return n / 7; });
constexpr auto unsure = cheryl::puzzle(numbers, ann.says(!ann.knows()),
                                       ben.says(cheryl::at_first(ben.knows_that(!ann.knows()))));
constexpr auto sure = cheryl::puzzle(numbers, ann.says(ann.knows()),
                                     ben.says(cheryl::at_first(ben.knows_that(ann.knows()))));
// Only Ben's 2,996 to 3,002 straddles the two.
static_assert(cheryl::counts<unsure>[1] == 7000 && cheryl::counts<unsure>[2] == 6997);
static_assert(cheryl::counts<sure>[1] == 3000 && cheryl::counts<sure>[2] == 2996);
static_assert(cheryl::survivors<unsure>.front() == 3003 && cheryl::survivors<sure>.back() == 2995);
END
    ;;
late_fault) # in a table too large to try first, the compiler names the cause, and nothing follows
    cat >unit.cpp <<'END'
#include <cheryl/puzzle.hpp>
constexpr auto ann = cheryl::agent("Ann", [](int n) { return n + 0 * (1 / (n - IN_CLUE)); });
constexpr auto numbers = cheryl::worlds<int>([](auto add) {
    for (int n = 0; n < 3000; ++n) add(n + 0 * (1 / (n - IN_LOOP)));
});
constexpr auto riddle = cheryl::puzzle(numbers, ann.says(ann.knows()), cheryl::check(ann.knows()));
static_assert(cheryl::prove_checks<riddle> && cheryl::counts<riddle>[1] == 3000);
END
    "$COMPILE" -fsyntax-only -DIN_CLUE=-1 -DIN_LOOP=-1 unit.cpp
    for faults in '2900 -1' '-1 2900'; do
        must_fail errors "$COMPILE" -fsyntax-only -DIN_CLUE="${faults% *}" -DIN_LOOP="${faults#* }" unit.cpp
        [[ $(grep -c 'error:' errors) == 1 ]] || fail "not one error: $(head -c 2000 errors)"
        grep -qE 'division by zero|1 / 0' errors || fail "it does not name the cause"
    done
    ;;
esac
