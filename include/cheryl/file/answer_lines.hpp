// "Answer: July 16", "Answer: x = 4, y = 13", "Answer: 4 rounds" and the like.
#pragma once

#include <cheryl/file/claims.hpp>
#include <cheryl/file/dates.hpp>
#include <cheryl/file/fillers.hpp>

namespace cheryl::detail::file {

class AnswerReader {
public:
    constexpr explicit AnswerReader(ClaimReader& in) : in_{in}, recipe_{in.recipe} {}

    constexpr void read() {
        using script::Goal;
        const Token first = in_.peek();
        const Range source{first.source.begin, in_.tokens.back().source.end};
        const bool alone = in_.peek(1).kind == Token::end;
        if (Cursor::count_in(first) >= 0 && in_.peek(1).is_any({"round", "rounds"})) {
            const Number rounds = in_.take_count();
            state_rounds(static_cast<Index>(rounds <= limit::steps ? rounds : limit::steps + 1),
                         source);
        } else if (alone && first.is("never") && !is_value(first)) {
            state_rounds(script::never, source);
        } else if (alone && (first.is("none") || (first.is("any") && !is_value(first)))) {
            in_.take();
            state(first.is("none") ? Goal::none : Goal::any, source);
        } else {
            state(Goal::answers, source);
            recipe_.stated.push(worlds());
        }
        in_.expect_end();
    }

    /// Some worlds, as an answer or `--why` describes them.
    constexpr Recipe::Answer worlds() {
        const Index start = in_.next;
        const Index begin = recipe_.terms.size();
        const Token first = in_.peek();
        if (in_.at_end()) in_.expected("'none', or fields and values such as 'x = 4'");
        if (!in_.ok()) return {};
        if (in_.peek(1).is_any({"=", "is"})) {
            do term(begin);
            while (in_.list_goes_on());
        } else if (!recipe_.date_fields.empty() &&
                   (month_of(first) != 0 ||
                    (first.digits > 0 && in_.peek(1).kind == Token::word))) {
            date();
            return {{begin, recipe_.terms.size()}};
        } else {
            in_order();
        }
        if (repeated_ || (in_.ok() && in_.at_end())) return {{begin, recipe_.terms.size()}};

        in_.retry_from(start);
        prepare(in_);
        in_.begin_claims({});
        return {{}, in_.plain_fact(Level::speech)};
    }

private:
    [[nodiscard]] constexpr bool is_value(const Token& token) const {
        const Index word = in_.lookup(token.key, token.source);
        return word != absent && in_.tree.meanings[word].word_of != 0 &&
               recipe_.shown_fields() == 1;
    }

    constexpr void state(script::Goal goal, Range source) {
        if (recipe_.answers.size() == limit::answers)
            in_.fail(source, "more than the limit of ", limit::answers, " answers");
        if (!recipe_.goal_source.empty() && recipe_.goal != goal)
            in_.fail(source,
                     quoted(String::of("Answer: ",
                                       in_.text(goal == script::Goal::answers ? recipe_.goal_source
                                                                              : source))
                                .view()),
                     " cannot stand with another answer");
        if (recipe_.goal_source.empty()) recipe_.goal_source = source;
        if (goal == script::Goal::answers) recipe_.answers.push(source);
        recipe_.goal = goal;
    }

    constexpr void state_rounds(Index rounds, Range source) {
        in_.take();
        if (recipe_.rounds != absent) in_.fail(source, "the number of rounds is given twice");
        recipe_.rounds = rounds;
        recipe_.rounds_source = source;
        if (recipe_.goal_source.empty()) recipe_.goal = script::Goal::any;
    }

    constexpr void term(Index begin) {
        const Token name = in_.take();
        const Index word = name.kind == Token::word ? in_.lookup(name.key, name.source) : absent;
        const Index field = word == absent ? absent : in_.tree.meanings[word].field;
        if (field == absent) return in_.fail(name.source, "expected a field");
        if (!in_.accept("is")) in_.expect("=", "=");
        const Number wanted = value(field);
        const bool ends = in_.at_end() || in_.peek().is_any({",", "and"});
        for (Index i = begin; i < recipe_.terms.size() && in_.ok() && ends; ++i)
            if ((repeated_ = recipe_.terms[i].field == field))
                in_.fail(name.source, in_.quote(name.source),
                         " is given twice; write an Answer line for each world");
        recipe_.terms.push({field, wanted});
    }

    /// "(4, 13)": a value for each field.
    constexpr void in_order() {
        const bool bracketed = in_.accept("(");
        for (Index field = 0; field < recipe_.shown_fields(); ++field) {
            if (field > 0) in_.expect(",", ",");
            recipe_.terms.push({field, value(field)});
        }
        if (bracketed) in_.expect(")", ")");
    }

    constexpr Number value(Index field) {
        const Type type = recipe_.fields[field].type;
        if ((in_.tree.hands & bit(field)) != 0) return in_.at(in_.hand()).value;
        if (type != Type::number && in_.peek().kind == Token::word)
            return in_.value_in(bit(field), type, recipe_.fields[field].name, in_.take());
        if (type != Type::number && (in_.tree.mixed & bit(field)) == 0) in_.expected("a word");
        const bool negative = in_.accept("-");
        const Number number = in_.take_number() * (negative ? -1 : 1);
        return type == Type::number ? number : in_.number_as_word(number);
    }

    constexpr void date() {
        const Token first = in_.peek();
        const Range fields = recipe_.date_fields;
        if (month_of(first) != 0 && in_.peek(1).kind == Token::end) {
            recipe_.terms.push({fields.begin, month_of(in_.take())});
            return;
        }
        List<WrittenDate> dates;
        DateReader{in_, dates}.read_line();
        if (dates.size() != 1)
            return in_.fail(in_.since(first), "write an Answer line for each date of ",
                            in_.quote(in_.since(first)));
        recipe_.terms.push({fields.begin, dates[0].month});
        recipe_.terms.push({fields.begin + 1, dates[0].day});
        if (dates[0].year == no_year) return;
        if (fields.size() < 3)
            in_.fail(in_.since(first), in_.quote(in_.since(first)),
                     " has a year, and the dates have none");
        recipe_.terms.push({fields.begin + 2, dates[0].year});
    }

    ClaimReader& in_;
    Recipe& recipe_;
    bool repeated_ = false;
};

}  // namespace cheryl::detail::file
