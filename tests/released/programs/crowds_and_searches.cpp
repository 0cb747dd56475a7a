// Crowds, searches and a file's constants, which release 1.1 added. One header gives them all.
#include <cheryl/cheryl.hpp>

#include <array>
#include <cstddef>
#include <string_view>
#include <type_traits>

namespace user {

using namespace cheryl;

static_assert(CHERYL_VERSION >= 10100);
static_assert(std::is_same_v<decltype(load("")), Loaded<PuzzleFile>>);

enum class Face { clean, muddy };
using Children = Crowd<Face, 2, 4>;
static_assert(std::is_same_v<Children::World, Tally<Face, 2>>);

constexpr Children children{"a child"};
constexpr auto child = children.member();
constexpr auto muddy = Children{}.has(Face::muddy);

constexpr auto father = puzzle(children, announce(children.some(muddy)), child.says(!child.knows()),
                               announce(children.between(1, 3, child.knows())),
                               check(children.all(!muddy || just_before(child.knows()))),
                               check(children.none(!muddy && just_before(child.knows()))));
static_assert(counts<father> == std::array<std::size_t, 4>{5, 4, 3, 1});
static_assert(expect<father, Tally<Face, 2>{{2, 2}}> && answer<father>[Face::muddy] == 2);
static_assert(survivors<father, 2>[0][Face::clean] == 0);

// Two positive numbers differ by one, and there is no bound.
struct Pair {
    int a;
    int b;
    constexpr bool operator==(const Pair&) const = default;
};

constexpr auto ann = agent("Ann", &Pair::a);
constexpr auto ben = agent("Ben", &Pair::b);
constexpr auto anns = look_alikes(ann, [](Pair it, auto add) {
    add(Pair{it.a, it.a + 1});
    if (it.a > 1) add(Pair{it.a, it.a - 1});
});
constexpr auto bens = look_alikes(ben, [](Pair it, auto add) {
    add(Pair{it.b + 1, it.b});
    if (it.b > 1) add(Pair{it.b - 1, it.b});
});

// If these were all the worlds, Ann would know at once.
constexpr std::array searched{Pair{1, 2}, Pair{2, 3}, Pair{3, 4}};
constexpr auto neighbours = puzzle(search(searched, anns, bens), ann.says(!ann.knows()),
                                   ben.says(!ben.knows()), ann.says(ann.knows()));
static_assert(counts<neighbours> == std::array<std::size_t, 4>{3, 2, 2, 2});
static_assert(survivors<neighbours> == std::array{Pair{2, 3}, Pair{3, 4}});

constexpr std::string_view script = "Table: suit, rank\n hearts: 2, 3\nNarrator: rank = 3";
constexpr auto card = parse<script>;
static_assert(number<card, "rank"> == 3 && word<card, "suit"> == "hearts");
static_assert(answer<card>[0].word == "hearts" && answer<card>[1].number == 3);

}  // namespace user

int main() {}
