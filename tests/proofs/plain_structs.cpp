// Users' own types print with no help from them, and those that cannot still compile.
#include <cheryl/explain.hpp>

#include <array>
#include <string_view>

namespace plain_structs {

using cheryl::detail::String;

constexpr bool prints(const auto& value, std::string_view values, std::string_view names) {
    String text;
    cheryl::detail::dialogue::print(text, value);
    String fields;
    for (unsigned i = 0; !cheryl::detail::dialogue::name_of_field(value, i).empty(); ++i)
        fields << (i > 0 ? " " : "") << cheryl::detail::dialogue::name_of_field(value, i);
    return text.view() == values && fields.view() == names;
}

enum class Suit : char { hearts, spades, wild = 100 };
enum Loose { one = 1 };

struct Card {
    Suit suit;
    int rank;
    constexpr bool operator==(const Card&) const = default;
};
struct Hand {
    Card best;
    int rest[2];
    std::array<bool, 2> seen;
    std::string_view owner;
    Loose loose;
};
struct Bits {
    unsigned low : 2;
    unsigned high : 3;
};
struct Derived : Card {
    int extra;
};
struct Either {
    int kind;
    union {
        int number;
        char letter;
    };
};
struct Long {
    int a, b, c, d, e, f, g, h, i, j, k;
};

static_assert(prints(Card{Suit::spades, -4}, "(spades, -4)", "suit rank"));
static_assert(prints(Hand{{Suit::wild, 1}, {2, 3}, {true, false}, "Ann", one},
                     "((100, 1), (2, 3), (true, false), Ann, 1)", "best rest seen owner loose"));
static_assert(prints(Bits{1, 5}, "(1, 5)", ""));
static_assert(prints(Derived{}, "?", "") && prints(Either{}, "?", "") && prints(Long{}, "?", ""));

constexpr std::array cards{Card{Suit::hearts, 1}, Card{Suit::hearts, 2}, Card{Suit::spades, 2}};
constexpr auto ann = cheryl::agent("Ann", &Card::suit, [](Card card) { return card.rank > 5; });
constexpr auto game =
    cheryl::puzzle(cards, ann.says(cheryl::fact([](Card card) { return card.rank > 1; })));
static_assert(cheryl::explain<game>.find("Ann is told suit") != std::string_view::npos);
static_assert(cheryl::explain<game>.find("the fact on line ") != std::string_view::npos);

// An anonymous struct is an extension, which no binding can take apart.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpedantic"
struct Anonymous {
    int tag;
    struct {
        int hidden;
    };
    constexpr bool operator==(const Anonymous& other) const { return tag == other.tag; }
};
#pragma GCC diagnostic pop
struct Unnamed {
    struct {
        int x;
    } place;
};
static_assert(prints(Anonymous{}, "?", "") && prints(Unnamed{{3}}, "((3))", "place"));

// Even to look at the members of this one is an error, and a proof never does.
struct Touchy {
    constexpr Touchy() = default;
    template <class T>
    constexpr Touchy(const T& other) : size{other.size()} {}
    int size = 0;
};
struct Guarded {
    int tag;
    Touchy touchy{};
    constexpr bool operator==(const Guarded& other) const { return tag == other.tag; }
};
constexpr auto gus = cheryl::agent("Gus", &Guarded::tag);
constexpr auto guarded = cheryl::puzzle(std::array{Guarded{1}}, gus.says(gus.knows()));
static_assert(cheryl::answer<guarded>.tag == 1);

// Nor does an `==` need to be constexpr, if no two worlds look the same.
struct Die {
    int face;
    bool operator==(const Die& other) const { return face == other.face; }
};
constexpr auto dan = cheryl::agent("Dan", &Die::face);
constexpr auto dice = cheryl::puzzle(std::array{Die{1}, Die{2}}, cheryl::check(dan.knows()));
static_assert(cheryl::prove_checks<dice>);

// A world that cannot be a template argument is expected by its address.
struct Pet {
    std::string_view name;
    constexpr bool operator==(const Pet&) const = default;
};
constexpr Pet rex{"Rex"};
constexpr auto one_pet = cheryl::puzzle(std::array{rex});
static_assert(cheryl::expect<one_pet, &rex>);

// A search keeps its worlds in a List, and braces alone cannot make either of these.
struct Token {
    explicit Token() = default;
};
struct Ticket {
    int number;
    Token token;
};
static_assert(cheryl::detail::List<Token>{}.push(Token{}) == 0);
static_assert(cheryl::detail::List<Ticket>{}.push(Ticket{1, Token{}}) == 0);

}  // namespace plain_structs
