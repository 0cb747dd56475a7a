// All that solving needs of a puzzle file: its script, and how to make its worlds.
#pragma once

#include <cheryl/recipe/operations.hpp>
#include <cheryl/script/script.hpp>
#include <cheryl/text.hpp>

#include <cstdint>

namespace cheryl::detail::recipe {

using script::ClaimKind;
using script::Script;
using script::StepKind;

/// About how many of Clang's steps one unit of `Expr::cost` takes.
inline constexpr Index steps_per_addition = 8;

/// A value or a plain fact.
struct Expr {
    ExprKind kind = ExprKind::constant;
    Type type = Type::number;
    Index left = absent;
    Index right = absent;
    Number value = 0;  // a constant, a field, a loop or a measure
    Range source{};
    Index cost = 1;     // roughly, in additions
    Index steps = 0;    // and in Clang's steps, of which it may take up to twice as many
    bool total = true;  // it has a value in every world
    bool has_prime = false;
    bool has_loop = false;
    std::uint64_t fields = 0;  // a bit for each that it reads

    [[nodiscard]] constexpr bool is(ExprKind wanted) const { return kind == wanted; }
    [[nodiscard]] constexpr bool is(Type wanted) const { return type == wanted; }
};

/// An error. Both ranges are in `Script::text`, which begins with the file.
struct Problem {
    Range source{};
    Range message{};
};

/// The same, for a fault that is found after the text has been read.
struct Refusal {
    Range source{};
    Text<600> cause{};
};

struct Recipe : Script {
    struct Field {
        Range name{};
        Type type = Type::number;

        [[nodiscard]] constexpr bool is_number() const { return type == Type::number; }
    };

    /// A field such as "ace, king, 4" holds words, and some of them spell numbers.
    struct Word {
        Range spelling{};
        bool numeric = false;
        Number number = 0;
        Number cards = 0;  // if it is a hand
    };

    /// Equal cards share a run of bits, and a set of cards has the lowest bits of each run.
    struct Card {
        Index word = absent;
        Number bits = 0;
    };

    /// One line of the recipe. Each multiplies the worlds so far, or thins them out.
    struct Rule {
        enum Kind { rows, range, choice, given, bags };  // the operands of `bags` are a `BagShape`
        Kind kind = rows;
        Index field = 0;  // the first that it gives values to
        Index width = 1;  // and how many
        Range items{};    // rows: in `cells`. The others: in `operands`. An endless range has one
        Range source{};

        [[nodiscard]] constexpr bool is(Kind wanted) const { return kind == wanted; }
        [[nodiscard]] constexpr bool is_endless() const { return is(range) && items.size() == 1; }
    };

    /// "x = 4", in an Answer line.
    struct Term {
        Index field = 0;
        Number value = 0;
    };

    /// Fields and values, or else any plain fact.
    struct Answer {
        Range terms{};
        Index fact = absent;
        Range words{};  // for the fact
    };

    List<Field> fields;
    List<Word> lexicon;
    List<Card> deck;
    List<Expr> exprs;
    List<Rule> rules;
    List<Number> cells;
    List<Index> operands;
    List<Index> readings;  // the expression of each clue
    List<Term> terms;
    List<Answer> stated;  // beside `Script::answers`

    Problem error{};
    Range laws{};                // of a search, in `operands`: the recipe, as facts
    Range date_fields{};         // month, day and perhaps year
    std::uint64_t changing = 0;  // a bit for each field that some step changes
    Index crowd = absent;        // the hidden last field: which value one member has
    Index headcount = absent;    // an expression: how many members have that value

    using Lists =
        Script::Lists::And<&Recipe::fields, &Recipe::lexicon, &Recipe::deck, &Recipe::exprs,
                           &Recipe::rules, &Recipe::cells, &Recipe::operands, &Recipe::readings,
                           &Recipe::terms, &Recipe::stated>;

    [[nodiscard]] constexpr bool ok() const { return error.message.empty(); }

    [[nodiscard]] constexpr Index shown_fields() const {
        return crowd == absent ? fields.size() : crowd;
    }

    [[nodiscard]] constexpr bool is_search() const { return !laws.empty(); }

    /// A bit for each field that a clue reads.
    [[nodiscard]] constexpr std::uint64_t fields_read(Index clue) const {
        return exprs[readings[clue]].fields;
    }

    [[nodiscard]] constexpr bool can_change(Index clue) const {
        return (fields_read(clue) & changing) != 0;
    }

    /// Whether a world is a date and nothing more.
    [[nodiscard]] constexpr bool is_dates() const {
        return !date_fields.empty() && date_fields.size() == fields.size();
    }

    [[nodiscard]] constexpr std::string_view spelling(Index word) const {
        return words(lexicon[word].spelling);
    }
};

}  // namespace cheryl::detail::recipe

namespace cheryl::detail::inline support {

template <>
inline constexpr Index room_for<&recipe::Recipe::fields> = 16;
template <>
inline constexpr Index room_for<&recipe::Recipe::rules> = 24;
template <>
inline constexpr Index room_for<&recipe::Recipe::stated> = 8;

}  // namespace cheryl::detail::inline support
