// A field that is a list: "a list of 2 to 4 numbers from 1 upward that add up to n".
#pragma once

#include <cheryl/english/grammar.hpp>
#include <cheryl/english/sentence.hpp>

namespace cheryl::detail::english {

/// Stands for a bound that the line does not give.
constexpr PartId left_open(Cursor& in) { return number(in, recipe::endless, in.here()); }

constexpr PartId list_length(Cursor& in) {
    const Index begin = in.here();
    const bool is_word =
        in.peek().name == absent && in.peek().is(Token::word) && count_in(in.peek()) >= 0;
    return is_word ? number(in, take_count(in), begin) : expression(in, Level::sum);
}

/// Adds the fewest members and the most, and says whether there is a most.
constexpr bool list_lengths(Cursor& in, Series& shape) {
    const Index begin = in.here();
    const bool is_any = in.at(word::kinds_of_member) || in.at(word::members);
    const bool at_least = in.match(word::at_least);
    const PartId fewest = is_any ? number(in, 0, begin) : list_length(in);
    append(in, shape, fewest);
    const bool is_open = is_any || at_least || in.match(word::or_more);
    if (is_open)
        append(in, shape, left_open(in));
    else if (in.accept(word::to))
        append(in, shape, list_length(in));
    else  // the same again, in brackets since a part can be in a series only once
        append(in, shape, in.add({Form::bracket, Sort::value, fewest}, begin));
    return !is_open;
}

/// Adds the lowest member and the highest, and says whether there is a highest.
constexpr bool list_bounds(Cursor& in, Series& shape) {
    bool is_positive = false;
    while (in.accept(word::kinds_of_member)) {
        if (in.previous().is(word::positive)) is_positive = true;
        if (in.previous().is(word::all_different)) in.syntax.all_different = true;
    }
    if (!in.accept(word::members))
        expected(in, "'numbers', as in 'a list of 3 numbers from 1 to 9'", "numbers");
    in.accept(word::comma);
    in.accept(word::each);
    if (is_positive && !in.at(word::from)) {
        append(in, shape, number(in, 1, in.here()));
    } else {
        expect(in, word::from);
        append(in, shape, expression(in, Level::sum));
        if (is_positive && in[shape.last].value < 1)
            in.fail(in[shape.last].source, "take out 'positive', or begin at 1 or more");
        if (!in.accept(word::upward)) {
            expect(in, word::to);
            append(in, shape, expression(in, Level::sum));
            in.accept(word::inclusive);
            return true;
        }
    }
    append(in, shape, left_open(in));
    return false;
}

/// After "a list of".
constexpr void list_domain(Cursor& in) {
    reread_as_sentence(in);
    Series shape;
    const bool has_most = list_lengths(in, shape);
    const bool has_highest = list_bounds(in, shape);
    in.accept(word::comma);
    const bool has_sum = in.match_one_of(word::list_sums);
    append(in, shape, has_sum ? expression(in, Level::sum) : left_open(in));
    if (!in.at_end())
        expected(in,
                 "'that add up to', or the end of the line (any other condition goes on a 'Given:' "
                 "line)");
    if (!has_sum && !(has_most && has_highest))
        in.fail(in.syntax.source,
                "there would be no end of such lists; give {}, or end with 'that add up to' and "
                "their sum",
                has_most ? "an upper bound" : "their length");
    in.syntax.domain = Domain::list;
    in.syntax.body = shape.first;
}

}  // namespace cheryl::detail::english
