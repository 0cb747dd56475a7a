// Random puzzle files, each line of which knows how a setter would rewrite it for another reading.
#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "strings.hpp"

namespace drafts {

struct Line {
    std::string text;

    // If it sets an upper bound, "{}" stands for that in `text` and in `within`.
    std::int64_t bound = 0;
    std::string unbounded{};  // the line without it
    std::string within{};     // the bound, as a fact

    std::string unlimited{};  // if it limits the numbers in another way, the line without that

    std::string split{};   // its claims, each on a line
    std::string second{};  // the second reading of its warning
    bool hinted = false;   // its warning has a second reading that no review builds

    [[nodiscard]] bool has_bound() const { return !within.empty(); }
    [[nodiscard]] bool has(const char* words) const {
        return text.find(words) != std::string::npos;
    }
    [[nodiscard]] std::string filled(const std::string& pattern, std::int64_t extra = 0) const {
        return replaced(pattern, "{}", std::to_string(bound + extra));
    }
};

struct Draft {
    std::vector<Line> lines;
    std::size_t first_clue = 0;  // the place of its line
    std::size_t first_step = 0;
    bool is_crowd = false;
    bool has_most_warnings = false;
};

class Drafter {
public:
    explicit Drafter(unsigned seed) : seed_{seed}, random_{seed} {}

    Draft run() && {
        switch (seed_ % 8) {
            case 0: crowd(); return std::move(it_);
            case 1: search(); break;
            case 2:
            case 3:
            case 4: table(); break;
            default: ranges();
        }
        it_.first_clue = it_.lines.size();
        const bool sees_own = seed_ % 8 == 1 || below(2) == 0;
        add({"Ann is told x."});
        add({sees_own ? "Ben is told y." : "Ben is told x + y."});
        it_.first_step = it_.lines.size();
        if (seed_ % 8 > 4 && below(3) == 0)
            add({.text = "Narrator: x + y <= 5.", .unlimited = "Narrator: 1 = 1."});
        for (int steps = 2 + below(2); steps > 0; --steps) step("");
        if (below(5) == 0) {
            add({"Repeat 2 times:"});
            step("  ");
        }
        for (int checks = below(5) - 2; checks > 0; --checks)
            add({one_of({"Check: Ann knows.", "Check: Ben doesn't know.", "Check: x < 4."})});
        if (below(6) == 0)
            add({.text = "Check: Anyone can tell.", .second = "Check: Everyone can tell."});
        for (int i = 0; i < 200 && seed_ % 64 == 2; ++i) add({"Check: x > 0."});
        return std::move(it_);
    }

private:
    int below(int count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }

    template <class T = std::string>
    T one_of(const std::vector<T>& all) {
        return all[random_() % all.size()];
    }

    void add(Line line) { it_.lines.push_back(std::move(line)); }

    void crowd() {
        it_.is_crowd = true;
        add({"A crowd of " + std::to_string(4 + below(3)) +
             " children each have a face, one of clean, muddy."});
        if (below(2) == 0) add({"Given: muddy <= {}.", 3, "Given: 1 = 1.", "muddy <= {}"});
        it_.first_clue = it_.lines.size();
        add({"Everyone sees the others' faces."});
        it_.first_step = it_.lines.size();
        add({"Aside: exactly " + std::to_string(2 + below(2)) + " faces are muddy."});
        add({"Narrator: at least one face is muddy."});
        if (below(2) == 0) add({"Everyone: at least one face is muddy."});
        add({"Repeat until someone knows their face:"});
        add({"  Everyone: I don't know my face."});
    }

    void search() {
        add({"Let x and y be from 1 upward."});
        add({"Given: abs(x - y) = " + std::to_string(1 + below(2)) + "."});
        add({"Search: x + y <= 9."});
    }

    void table() {
        add({"Table: x, y"});
        for (int x = 1; x <= 3; ++x)
            for (int y = 1; y <= 3; ++y)
                if (x == y || below(3) > 0)
                    add({"  " + std::to_string(x) + ", " + std::to_string(y)});
        it_.has_most_warnings = seed_ % 32 == 3;
        for (int i = 0; i < 20 && it_.has_most_warnings; ++i) add({"  1, 1"});
        if (below(4) == 0) given();
    }

    void ranges() {
        const std::int64_t high = 3 + below(2);
        const Line x{"Let x be from 1 to {}.", high, "Let x be from 1 upward.", "x <= {}"};
        switch (below(7)) {
            case 5: return listed();
            case 6: return limited();
            case 0:
                add(x);
                add({"Let y be from x to {} - x.", 6, "Let y be from x upward.", "y <= {} - x"});
                break;
            case 1:
                add(x);
                add({"Let y be one of x - 1, x + 1."});
                add({"Given: y >= 1 and y <= {}.", high, "Given: y >= 1.", "y <= {}"});
                return;
            case 2:
                add({"Let x be from -2 to {}.", -below(2), "Let x be from -2 upward.", "x <= {}"});
                add({"Let y be from 1 to x + 4."});
                return;
            default:
                add({"Let x and y be from 1 to {}.", high, "Let x and y be from 1 upward.",
                     "x <= {} and y <= {}"});
                if (below(2) == 0) add({"Given: abs(x - y) = 1."});
        }
        if (below(2) == 0) given();
    }

    void listed() {
        const std::string longer = "Let x and y be from 1 to 7.";
        if (below(2) == 0)
            return add({.text = "Let x and y be one of 1, 2, 3, 4.", .unlimited = longer});
        add({"Let n be one of 4."});
        add({.text = "Let x and y be from 1 to n.", .unlimited = longer});
    }

    void limited() {
        add({"Let x and y be from 1 to {}.", 8, "Let x and y be from 1 upward.",
             "x <= {} and y <= {}"});
        add({"Given: abs(x - y) = 1."});
        add({.text = one_of({"Given: x + y <= 7 or x = 1.", "Given: (x + y) div 8 = 0.",
                             "Given: exactly 2 of x and y are at most 4.",
                             "Given: if x + y > 7, then x = y."}),
             .unlimited = "Given: 1 = 1."});
    }

    void given() {
        const std::string nothing = "Given: 1 = 1.";
        add(one_of<Line>(
            {{"Given: x + y <= {}.", 5, nothing, "x + y <= {}"},
             {"Given: x != y and {} > x * y.", 7, "Given: x != y.", "x * y < {}"},
             {"Given: 1 < y <= {}.", 2, "Given: 1 < y.", "y <= {}"},
             {"Given: y is between 2 and {} inclusive.", 3, "Given: y >= 2.", "y <= {}"},
             {"Given: the sum of x and y is at most {}.", 4, nothing, "x + y <= {}"},
             {"Given: not (x > {}).", 2, nothing, "x <= {}"}}));
    }

    /// "@" is the speaker, and "&" the other agent.
    void step(const std::string& indent) {
        const std::vector<Line> all{
            {"@: I don't know."},
            {"@: I don't know."},
            {"@: I know."},
            {"@: & doesn't know."},
            {"@: I knew that."},
            {"@: Neither do I."},
            {"@: At first I didn't know."},
            {"@: At first I didn't know that x + y > 3."},
            {"Narrator: x + y > 3."},
            {"Narrator: x > -9."},
            {"Meanwhile @: I don't know."},
            {.text = "@: I don't know, but I know that & doesn't know.",
             .split = "@: I don't know.\n@: I know that & doesn't know."},
            {.text = "@: x + y > 3, and & doesn't know.",
             .split = "@: x + y > 3.\n@: & doesn't know."},
            {.text = "@: x != y, and I know.", .split = "@: x != y.\n@: I know."},
            {.text = "@: y could be 1 or 2.", .second = "@: (y could be 1, and y could be 2)."},
            {.text = "@: x must be 1 or y is 2.", .second = "@: I know that (x is 1 or y is 2)."},
            {.text = "Narrator: Anyone can tell.", .second = "Narrator: Everyone can tell."},
            {.text = "@: All three numbers are less than 9.",
             .unlimited = "@: 1 = 1.",
             .hinted = true}};
        const bool is_ann = below(2) == 0;
        const auto cast = [&](const std::string& pattern) {
            std::string text = replaced(pattern, "\n", "\n" + indent);
            if (text.empty()) return text;
            return indent + replaced(replaced(text, "@", is_ann ? "Ann" : "Ben"), "&",
                                     is_ann ? "Ben" : "Ann");
        };
        if (below(6) == 0) {  // a line and its speaker's next
            add({cast("@: x != y.")});
            return add({cast("@: I know that & doesn't know.")});
        }
        if (below(10) == 0) {  // news, and a reply about the past
            add({cast("&: I don't know.")});
            add({cast("Narrator: x > -9.")});
            return add({cast("@: At first I didn't know.")});
        }
        Line line = one_of(all);
        while (!indent.empty() && line.split.empty() && below(8) > 0)  // to split a loop's line
            line = one_of(all);
        add({.text = cast(line.text),
             .unlimited = cast(line.unlimited),
             .split = cast(line.split),
             .second = cast(line.second),
             .hinted = line.hinted});
    }

    unsigned seed_;
    std::mt19937 random_;
    Draft it_;
};

}  // namespace drafts
