// A puzzle file, read: its script, and the recipe for its worlds.
#pragma once

#include <cheryl/script/script.hpp>
#include <cheryl/text.hpp>

#include <cstdint>

namespace cheryl::detail::file {

using script::ClaimKind;
using script::Script;
using script::StepKind;

/// Every value is one of these: a month is 1 to 12, and a word is its place in `Sheet::lexicon`.
using Number = std::int64_t;

/// A `name` is a word that is no field. It gets its meaning from what it is compared with.
enum class Type { number, month, word, truth, name };

// clang-format off
enum class ExprKind {
    constant, field,
    add, subtract, multiply, divide, floor_divide, remainder, minimum, maximum, negate, absolute,
    equal, unequal, less, at_most, spells, prime, even, odd,
    negation, both, either, implies,
    knowledge
};
// clang-format on

struct Expr {
    ExprKind kind = ExprKind::constant;
    Type type = Type::number;
    Index left = absent;
    Index right = absent;
    Number value = 0;  // a constant, a field, the agent who knows, or what a test should give
    Range source{};
    ClaimKind knowing = ClaimKind::fact;
    Index height = 1;
    Index cost = 1;     // roughly, in additions
    bool plain = true;  // nothing in it is about knowledge
    bool bracketed = false;
};

/// An error or a warning. Both ranges are in `Script::text`, which begins with the file.
struct Problem {
    Range source{};
    Range message{};
};

/// The same, for a fault that is found after the text has been read.
struct Refusal {
    Range source{};
    Text<600> cause{};
};

struct Sheet : Script {
    struct Field {
        Range name{};
        Type type = Type::number;
    };

    /// A field such as "ace, king, 4" holds words, and some of them spell numbers.
    struct Word {
        Range spelling{};
        bool numeric = false;
        Number number = 0;
    };

    /// One line of the recipe. Each multiplies the worlds so far, or thins them out.
    struct Maker {
        enum Kind { rows, range, choice, given };
        Kind kind = rows;
        Index field = 0;
        Index width = 1;
        Range items{};  // rows: in `cells`. The others: in `operands`
        Range source{};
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
    };

    List<Field> fields;
    List<Word> lexicon;
    List<Expr> exprs;
    List<Maker> makers;
    List<Number> cells;
    List<Index> operands;
    List<Index> readings;  // the expression of each clue
    List<Term> terms;
    List<Answer> stated;  // beside `Script::answers`
    List<Problem> warnings;
    Problem error{};
    Range date_fields{};  // month, day and perhaps year

    using Lists = Script::Lists::And<&Sheet::fields, &Sheet::lexicon, &Sheet::exprs, &Sheet::makers,
                                     &Sheet::cells, &Sheet::operands, &Sheet::readings,
                                     &Sheet::terms, &Sheet::stated, &Sheet::warnings>;

    [[nodiscard]] constexpr bool ok() const { return error.message.empty(); }

    [[nodiscard]] constexpr Index shown_fields() const { return fields.size(); }

    /// Whether a world is a date and nothing more.
    [[nodiscard]] constexpr bool is_dates() const {
        return !date_fields.empty() && date_fields.size() == fields.size();
    }
};

}  // namespace cheryl::detail::file
