// Every kind of list under every form that takes one, against the same worked out on vectors.
#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <numeric>
#include <set>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "fuzz/property.hpp"

namespace lists_test {

using Members = std::vector<std::int64_t>;
using cheryl::Row;

struct Kind {
    std::string set_up;
    std::string words;
    std::function<Members(const Row&)> members;
    bool has_places = true;  // its members keep their identity from world to world
};

Members cards_in(const Row& row, std::string_view hand) {
    Members cards;
    for (const char letter : row.word(hand))
        if (letter >= '0' && letter <= '9') cards.push_back(letter - '0');
    return cards;
}

Members numbers_in(const Row& row, std::string_view field) {
    const auto list = row.list(field);
    return {list.begin(), list.end()};
}

Members joined(Members all, const Members& more) {
    all.insert(all.end(), more.begin(), more.end());
    return all;
}

/// Each has an agent Eve, who is told a clue that the name `hint` stands for.
std::vector<Kind> kinds() {
    const std::string three = "Let a, b and c be from 1 to 4\nLet hint = a + b\n";
    const std::string cards =
        "Ann, Ben and Cid each have a card, from 1 to 4\nLet hint = Ben's card % 2\n"
        "Ann sees Ben's card and Cid's card\n";
    const std::string deal = "Deal 1, 2, 2, 3, 4, 5: 3 to Ann, 2 to Ben\nLet hint = Ben's hand\n";
    const std::string any_length =
        "Let n be from 0 to 7\nLet ages be a list of numbers from 1 upward that add up to n\n"
        "Let hint = n\n";
    const auto of = [](std::vector<std::string> fields) {
        return [fields = std::move(fields)](const Row& row) {
            Members all;
            for (const std::string& field : fields) all.push_back(row.number(field));
            return all;
        };
    };
    const auto ages = [](const Row& row) { return numbers_in(row, "ages"); };
    return {
        {three, "a, b and c", of({"a", "b", "c"})},
        {three + "\"the sides\" means a, b and c\n", "the sides", of({"a", "b", "c"})},
        {cards, "the cards", of({"Ann's card", "Ben's card", "Cid's card"})},
        {cards, "the cards other than Ben's", of({"Ann's card", "Cid's card"})},
        {cards, "the cards Ann can see", of({"Ben's card", "Cid's card"})},
        {"Deal 1 to 4: 1 to Ann, 1 to Ben, 1 to Cid\nLet hint = Ben's card\n", "the cards",
         of({"Ann's hand", "Ben's hand", "Cid's hand"})},
        {deal, "Ann's hand", [](const Row& row) { return cards_in(row, "Ann's hand"); }, false},
        {deal, "the cards",
         [](const Row& row) {
             return joined(cards_in(row, "Ann's hand"), cards_in(row, "Ben's hand"));
         },
         false},
        {"Let n be from 5 to 125\nLet hint = n % 7\n", "the digits of n",
         [](const Row& row) {
             Members digits;
             for (std::int64_t n = row.number("n"); n > 0; n /= 10) digits.push_back(n % 10);
             return digits;
         }},
        {three, "the numbers from a to c",
         [](const Row& row) {
             Members all;
             for (std::int64_t n = row.number("a"); n <= row.number("c"); ++n) all.push_back(n);
             return all;
         },
         false},
        {"Let ages be a list of 1 to 3 numbers from -2 to 3\nLet hint = the sum of ages\n", "ages",
         ages, false},
        {any_length, "ages", ages, false},
        {any_length, "the squares of ages",
         [](const Row& row) {
             Members all = numbers_in(row, "ages");
             for (std::int64_t& it : all) it *= it;
             return all;
         },
         false},
        {any_length, "n and ages",
         [](const Row& row) { return joined({row.number("n")}, numbers_in(row, "ages")); }, false},
    };
}

std::int64_t sum(const Members& all) {
    return std::accumulate(all.begin(), all.end(), std::int64_t{0});
}

std::int64_t how_many(const Members& all, const auto& test) {
    return std::ranges::count_if(all, test);
}

bool some_two(const Members& all, const auto& test) {
    for (std::size_t i = 0; i < all.size(); ++i)
        for (std::size_t j = 0; j < all.size(); ++j)
            if (i != j && test(all[i], all[j])) return true;
    return false;
}

bool is_even(std::int64_t n) { return n % 2 == 0; }

/// `@` is the list.
struct Form {
    std::string words;
    std::function<bool(const Members&)> holds;
};

std::vector<Form> forms() {
    using N = std::int64_t;
    using M = const Members&;
    const auto add_up = [](M all) { return some_two(all, [](N p, N q) { return p + q == 5; }); };
    return {
        {"the sum of @ is 7", [](M all) { return sum(all) == 7; }},
        {"@ add up to more than 5", [](M all) { return sum(all) > 5; }},
        {"the product of @ is at most 4",
         [](M all) {
             return std::accumulate(all.begin(), all.end(), N{1}, std::multiplies{}) <= 4;
         }},
        {"(how many of @ there are) > 0 and the largest of @ is odd",
         [](M all) { return !all.empty() && !is_even(std::ranges::max(all)); }},
        {"(how many of @ there are) > 0 and the smallest of @ is 1",
         [](M all) { return !all.empty() && std::ranges::min(all) == 1; }},
        {"exactly 2 of @ are even", [](M all) { return how_many(all, is_even) == 2; }},
        {"none of @ is even", [](M all) { return how_many(all, is_even) == 0; }},
        {"(how many of @ are even) is odd", [](M all) { return how_many(all, is_even) % 2 == 1; }},
        {"all of @ are different", [](M all) { return !some_two(all, std::equal_to{}); }},
        {"all of @ are the same", [](M all) { return !some_two(all, std::not_equal_to{}); }},
        {"two of @ are the same", [](M all) { return some_two(all, std::equal_to{}); }},
        {"two of @ add up to 5", add_up},
        {"no two of @ add up to 5", [=](M all) { return !add_up(all); }},
        {"for some p and q among @, p + q = 5", add_up},
        {"for every p and q among @, p <= 2 * q",
         [](M all) { return !some_two(all, [](N p, N q) { return p > 2 * q; }); }},
        {"for some p among @, p = the sum of the others",
         [](M all) { return how_many(all, [&](N p) { return 2 * p == sum(all); }) > 0; }},
        {"one of @ is the sum of the others",
         [](M all) { return how_many(all, [&](N p) { return 2 * p == sum(all); }) > 0; }},
        {"(how many p among @ are such that p > 2) = 1",
         [](M all) { return how_many(all, [](N p) { return p > 2; }) == 1; }},
        {"(the sum of p * p over p among @) > 12",
         [](M all) { return std::inner_product(all.begin(), all.end(), all.begin(), N{0}) > 12; }},
        {"3 is one of @", [](M all) { return std::ranges::count(all, 3) > 0; }},
    };
}

/// The worlds of a kind of list, and what Eve makes of them.
class Worlds {
public:
    explicit Worlds(const Kind& kind)
        : kind_{kind},
          text_{kind.set_up + "Eve is told hint\n"},
          file_{*cheryl::load(text_)},
          rows_{cheryl::solve(file_).survivors()} {
        const auto& recipe = inside(file_)->recipe;
        const auto words = inside(file_)->rows().words();
        for (cheryl::detail::Index i = 0; i < rows_.size(); ++i)
            hints_.emplace_back(words.value(recipe.tellings.back().clue, i).view());
    }

    [[nodiscard]] Members members(std::size_t world) const { return kind_.members(rows_[world]); }

    /// Whether a test holds of each list that Eve holds possible, among those that are `heard`.
    [[nodiscard]] bool eve_knows(std::size_t world, const auto& test, const auto& heard) const {
        for (std::size_t other = 0; other < rows_.size(); ++other)
            if (hints_[other] == hints_[world] && heard(members(other)) && !test(members(other)))
                return false;
        return true;
    }

    /// A narrator's claim leaves just the worlds that pass a test, and so does its restatement.
    void expect(const std::string& claim, const auto& test) const {
        const std::string text = text_ + "Narrator: " + replaced(claim, "@", kind_.words) + '\n';
        SCOPED_TRACE(text);
        const auto file = cheryl::load(text);
        ASSERT_TRUE(file) << file.error().message;
        const auto solution = cheryl::solve(*file);
        ASSERT_FALSE(solution.refused()) << solution.message();
        std::vector<std::string> expected;
        std::vector<std::string> found;
        for (std::size_t i = 0; i < rows_.size(); ++i)
            if (test(i)) expected.push_back(cheryl::PuzzleFile::describe(rows_[i]));
        for (const Row& row : solution.survivors())
            found.push_back(cheryl::PuzzleFile::describe(row));
        EXPECT_EQ(found, expected);
        EXPECT_TRUE(file->warnings().empty()) << file->warnings()[0].message;
        EXPECT_EQ(fault_in_restating(text), "");
    }

private:
    const Kind& kind_;
    std::string text_;
    cheryl::PuzzleFile file_;
    std::vector<Row> rows_;
    std::vector<std::string> hints_;
};

/// The first could be two claims. The second gets a warning, since Ben's is one of "the others".
bool is_ambiguous(const Kind& kind, const Form& form) {
    return (kind.words == "n and ages" && form.words.starts_with('@')) ||
           (kind.words.ends_with("than Ben's") && form.words.starts_with("one of @ is the sum"));
}

TEST(Lists, OfEveryKindTakeEveryForm) {
    for (const Kind& kind : kinds()) {
        const Worlds worlds{kind};
        for (const Form& form : forms())
            if (!is_ambiguous(kind, form))
                worlds.expect(form.words,
                              [&](std::size_t it) { return form.holds(worlds.members(it)); });
    }
}

TEST(Lists, OfEveryKindHoldKnowledgeInsideACountInsideASupposing) {
    const auto is_small = [](const Members& all) { return sum(all) < 9; };
    for (const Kind& kind : kinds()) {
        const Worlds worlds{kind};
        const auto known = [&](std::size_t world) {
            const Members all = worlds.members(world);
            std::int64_t count = 0;
            for (std::size_t place = 0; place < all.size(); ++place) {
                const auto is_minor = [&](const Members& other) {
                    std::int64_t p = all[place];
                    if (kind.has_places) p = place < other.size() ? other[place] : 0;
                    return 2 * p <= sum(other);
                };
                count += worlds.eve_knows(world, is_minor, is_small) ? 1 : 0;
            }
            return count;
        };
        const auto after_news = [&](const std::string& claim, const auto& test) {
            worlds.expect(
                "if it were announced that (the sum of @ is less than 9), then " + claim,
                [&](std::size_t it) { return !is_small(worlds.members(it)) || test(it); });
        };
        const std::string knows = "(Eve would know that 2 * p <= the sum of @)";
        after_news("for some p among @, " + knows, [&](std::size_t it) { return known(it) > 0; });
        after_news("for every p among @, " + knows,
                   [&](std::size_t it) { return known(it) == std::ssize(worlds.members(it)); });
        after_news("exactly 2 p among @ are such that " + knows,
                   [&](std::size_t it) { return known(it) == 2; });
        after_news("(how many p among @ are such that " + knows + ") is odd",
                   [&](std::size_t it) { return known(it) % 2 == 1; });
    }
}

TEST(Lists, OfEveryKindCanBeAskedWhichMembersFit) {
    for (const Kind& kind : kinds()) {
        const Worlds worlds{kind};
        const auto fitting = [&](const Members& all) {
            std::multiset<std::int64_t> found;
            for (std::size_t place = 0; place < all.size(); ++place)
                if (is_even(all[place]))
                    found.insert(kind.has_places ? static_cast<std::int64_t>(place) : all[place]);
            return found;
        };
        worlds.expect("Eve knows which of @ are even", [&](std::size_t it) {
            return worlds.eve_knows(
                it,
                [&](const Members& other) { return fitting(other) == fitting(worlds.members(it)); },
                [](const Members& /*any*/) { return true; });
        });
    }
}

/// All the lists of a shape, by trying every one.
void add_lists(std::vector<Members>& all, Members& list, std::int64_t least, std::int64_t high,
               std::size_t length) {
    if (list.size() == length) return all.push_back(list);
    for (std::int64_t next = least; next <= high; ++next) {
        list.push_back(next);
        add_lists(all, list, next, high, length);
        list.pop_back();
    }
}

TEST(Lists, AreListedEachOnceWithTheShorterFirst) {
    for (const std::int64_t low : {-3, 0, 1, 2}) {
        for (const std::int64_t total : {-2, 0, 5, 9, 99}) {
            std::vector<Members> expected;
            Members list;
            for (std::size_t length = 0; length <= 4; ++length)
                add_lists(expected, list, low, 4, length);
            std::string text =
                "Let ages be a list of 0 to 4 numbers from " + std::to_string(low) + " to 4";
            if (total != 99) {
                text += " that add up to " + std::to_string(total);
                std::erase_if(expected, [&](const Members& it) { return sum(it) != total; });
            }
            const auto file = cheryl::load(text);
            ASSERT_EQ(static_cast<bool>(file), !expected.empty()) << text;
            if (!file) continue;
            std::vector<Members> found;
            for (const auto solution = cheryl::solve(*file); const Row& row : solution.survivors())
                found.push_back(numbers_in(row, "ages"));
            EXPECT_EQ(found, expected) << text;
        }
    }
}

/// The sizes that docs/limits.md promises.
TEST(Lists, HoldAsMuchAsIsStated) {
    namespace recipe = cheryl::detail::recipe;
    for (const auto& [count, top] : {std::pair{2U, 100'000'000},
                                     {3U, 500'000},
                                     {4U, 20'000},
                                     {6U, 1'000},
                                     {10U, 100},
                                     {20U, 30},
                                     {57U, 0}}) {
        recipe::Bag bag;
        for (; bag.count < count; ++bag.count)
            bag.members[bag.count] = top / static_cast<int>(count - bag.count);
        const recipe::Number code = recipe::packed(bag);
        ASSERT_NE(code, recipe::Bag::too_large) << count;
        EXPECT_TRUE(std::ranges::equal(recipe::unpacked(code), bag)) << count;
    }
    EXPECT_EQ(counts_of("Let ages be a list of numbers from 1 to 2 that add up to 56"), "29");
}

TEST(Lists, WithAGivenSumCostOnlyThemselves) {
    EXPECT_EQ(counts_of("Let ages be a list of 4 numbers from 1 to 20000 that add up to 79990"),
              "23");
    EXPECT_EQ(counts_of("Let ages be a list of numbers from 1 upward that add up to 33"), "10143");
}

TEST(Lists, LeaveTheNamesThatAFileDeclaresAlone) {
    for (const std::string name : {"double", "triple", "half"})
        EXPECT_EQ(counts_of("Ann and Ben each have a room, one of single, " + name +
                            "\nEveryone sees the others' rooms\nAnn: Ben has a " + name + " room"),
                  "4,2");
}

TEST(Lists, RangesAndSupposingsHaveLimits) {
    const std::string x = "Let x be from 1 to 3\nAnn is told x\nNarrator: ";
    for (const auto& [text, limit] : std::vector<std::pair<std::string, std::string>>{
             {"Let l be a list of 5 numbers from 1 to 1000", "20000000 worlds"},
             {"Let l be a list of 5 numbers from 1 to 1000\nGiven: the sum of l = 9",
              "100000000 combinations"},
             {"Let l be a list of 58 numbers from 0 to 0", "57 numbers in a list"},
             {"Let l be a list of numbers from 1 upward that add up to 1000000000000",
              "57 numbers in a list"},
             {"Let l be a list of 3 numbers from 9000000 to 9000001", "what one field can hold"},
             {"Let l be a list of numbers from 0 upward that add up to 3",
              "lower bound of 1 or more"},
             {"Let l be a list of numbers from 1 to 3", "no end of such lists"},
             {"Let n be from 1 upward\nLet l be a list of 2 numbers from 1 to n\nSearch: n < 4",
              ":2:1: error: a search cannot"},
             {x + "for some n from 0 to 1000000 * x, n < 0", "1000000 numbers in its range"},
             {x + "for some n from 0 to 1000, Ann knows x = n", "1000 different numbers"},
             {x + "the numbers from 1 to 1000000 are all different", "10000000 turns"},
             {x + times(21, "if Ann were told x, then ") + "Ann knows", "20 supposed steps"}})
        EXPECT_TRUE(has(counts_of(text), limit)) << text;
    EXPECT_EQ(counts_of(x + times(20, "if Ann were told x, then ") + "Ann knows"), "3,3");
}

}  // namespace lists_test
