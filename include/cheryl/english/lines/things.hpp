// The lines that give everyone a thing: "each have a hat", a crowd, and a deal of cards.
#pragma once

#include <cheryl/english/lines/worlds.hpp>

namespace cheryl::detail::english {

constexpr bool at_each_has(const Cursor& in) {
    for (Index i = 1; !in.at_end_or(word::before_a_body, i); ++i)
        if ((in.at(word::having_one, i) && in.at(word::a_or_one, i + 1)) ||
            (in.at(word::each, i) && in.sees(word::is_given, i + 1) > 0))
            return true;
    return false;
}

/// "each have a hat, one of red, blue".
constexpr void thing_and_domain(Cursor& in) {
    in.accept(word::each);
    if (!in.match(word::having_one) && !in.match(word::is_given)) expected(in, "'each have'");
    if (!in.accept(word::a_or_one)) expected(in, "'a', as in 'each have a hat, one of red, blue'");
    const bool is_quoted = in.accept(word::quotation);
    in.syntax.noun = thing_name(in, word::after_a_noun);
    in.syntax.noun.is_marked = is_quoted;
    if (is_quoted) expect(in, word::quotation);
    if (in.accept(word::on))  // "on their forehead"
        while (in.peek().is(Token::word) && !in.at(word::from)) in.take();
    in.accept(word::comma_or_colon);
    in.match(word::that_is);
    domain(in);
}

/// "Ann and Ben each have ...", or "A crowd of 100 children each have ...", or "of 2 to 12".
constexpr void each_has(Cursor& in) {
    reread_with_names(in);
    if (in.match(word::crowd_of)) {
        in.syntax.becomes(LineKind::crowd);
        const Range size = in.peek().source;
        in.syntax.fewest = take_count(in);
        in.syntax.count = in.accept(word::to) ? take_count(in) : in.syntax.fewest;
        if (in.syntax.count < in.syntax.fewest)
            in.fail(in.since(size.begin),
                    "{this} is no size of a crowd; put the smaller number first");
        if (in.syntax.fewest < 1 || in.syntax.count > limit::crowd)
            in.fail(size, "a crowd has from 1 to the limit of {} members", limit::crowd);
        in.syntax.names.push(person_name(in));
    } else {
        in.syntax.becomes(LineKind::each_has);
        person_names(in);
    }
    for (const Name& name : in.syntax.names) check_new_person(in, name);
    thing_and_domain(in);
}

constexpr bool at_deal(const Cursor& in) {
    return in.at(word::deal) && !in.at(word::after_an_agent, 1) &&
           in.glossary.find(in.peek().key, in.text(in.peek().source)) == absent;
}

/// "0 to 6", "ace, ace, king".
constexpr void deck(Cursor& in) {
    List<Item>& cards = in.syntax.items;
    const Index begin = in.here();
    in.accept(word::the);
    if (in.peek(1).is(Token::number) || in.at(word::from, 1)) {
        in.accept(word::plural_cards);
        in.accept(word::from);
    }
    do {
        Item card = item(in);
        const Number high = card.numeric && in.accept(word::to) ? take_number(in) : card.number;
        for (; card.number <= high && cards.size() <= limit::cards; ++card.number) {
            cards.push(card);
            if (card.number == high) break;  // one more could overflow
        }
    } while (list_goes_on(in));
    if (cards.empty() || cards.size() > limit::cards)
        in.fail(in.since(begin), "a deck has from 1 to the limit of {} cards", limit::cards);
}

/// Whether "and 2 to Cid" or ", and 2 to Cid" comes next, and not one more name.
constexpr bool at_next_share(const Cursor& in) {
    return count_in(in.peek(1)) >= 0 || count_in(in.peek(2)) >= 0;
}

/// "Deal 0 to 6: 3 to Ann, 3 to Ben."
constexpr void deal(Cursor& in) {
    in.syntax.becomes(LineKind::deal);
    reread_with_names(in);
    in.take();
    deck(in);
    if (!in.accept(word::colon)) expected(in, "':', as in 'Deal 1 to 5: 2 to Ann, 2 to Ben'");
    auto spare = Number{in.syntax.items.size()};
    do {
        const Index begin = in.here();
        const Number size = take_count(in);
        in.accept(word::cards);
        const bool each = in.accept(word::each);
        expect(in, word::to);
        do {
            in.syntax.names.push(person_name(in));
            in.syntax.shares.push(size);
            check_new_person(in, in.syntax.names.back());
            if (size == 0) in.fail(in.since(begin), "a hand needs a card");
            spare -= size;
            if (spare < 0) in.fail(in.since(begin), "the deck has too few cards for this");
        } while (each && !at_next_share(in) && list_goes_on(in));
    } while (list_goes_on(in));
    expect_end(in);
}

}  // namespace cheryl::detail::english
