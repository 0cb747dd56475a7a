// The lines that give everyone a thing: "each have a hat", a deal of cards, and a crowd.
#pragma once

#include <cheryl/file/people.hpp>
#include <cheryl/file/world_lines.hpp>

#include <bit>

namespace cheryl::detail::file {

class ThingReader : WorldReader {
public:
    using WorldReader::WorldReader;

    /// "Ann and Ben each have a hat, one of red, blue."
    constexpr void one_each(Range line) {
        List<Person> owners;
        for (const List<Name> names = take_names(in_); const Name& name : names)
            introduce(in_, name, owners);
        const Index noun = each_has();
        const Domain values = domain(line);
        for (const Person owner : owners) {
            if (!in_.ok()) return;
            const Index field = field_of(owner, noun, line);
            fill(field, values);
            own(owner, noun, field);
        }
    }

    /// "Deal 0 to 6: 3 to Ann, 3 to Ben." Each hand is any of its size, and a Given keeps those
    /// that the cards left over allow.
    constexpr void deal(Range line) {
        if (!recipe_.deck.empty()) in_.fail(line, "a file has one deal");
        Index left = in_.constant(deck(), line);
        Number spare = std::popcount(static_cast<std::uint64_t>(in_.at(left).value));
        const Index noun = in_.tree.hand = noun_for("hand", "hands");
        noun_for("card", "cards", noun);
        in_.expect(":", ":");
        List<Person> players;
        do {
            const Token first = in_.peek();
            const Number size = in_.take_count();
            in_.accept_any({"card", "cards"});
            const bool each = in_.accept("each");
            in_.expect("to", "to");
            do {
                const Person player = introduce(in_, take_name(in_), players);
                if (size == 0 || (spare -= size) < 0)
                    in_.fail(in_.since(first), size == 0 ? "a hand needs a card"
                                                         : "the deck has too few cards for this");
                if (!in_.ok()) return;
                const Index field = field_of(player, noun, line);
                list_hands(field, size, line);
                const Index cards = in_.operation(ExprKind::cards, Type::number,
                                                  own(player, noun, field), absent, line);
                given(in_.operation(ExprKind::within, Type::truth, cards, left, line), line);
                left = in_.operation(ExprKind::take, Type::number, left, cards, line);
            } while (each && Cursor::count_in(in_.peek(1)) < 0 &&
                     Cursor::count_in(in_.peek(2)) < 0 && in_.list_goes_on());
        } while (in_.list_goes_on());
        in_.expect_end();
    }

    /// "A crowd of 100 children each have a face, one of clean, muddy." A world is a tally, and
    /// the value that one member has in it.
    constexpr void crowd(Range line) {
        if (!recipe_.fields.empty() || !recipe_.agents.empty())
            in_.fail(line, "a crowd must be all that the puzzle has");
        const Token count = in_.peek();
        const Number size = in_.take_count();
        if (size < 1 || size > limit::crowd)
            in_.fail(count.source, "a crowd has from 1 to the limit of ", limit::crowd, " members");
        const Name name = take_name(in_);
        List<Person> members;
        const Person member = introduce(in_, name, members);
        const Index noun = each_has();
        const Domain values = domain(line);
        if (values.entries.size() < 2 || values.entries[0].numeric ||
            values.entries.size() > limit::crowd_values)
            in_.fail(line, "a crowd's things are one of 2 to ", limit::crowd_values,
                     " words, as in 'one of clean, muddy'");
        if (!in_.ok()) return;

        Index rest = in_.constant(size, count.source);
        for (const Entry& value : values.entries) {
            const Index field = in_.add_field(value.token, Type::number);
            const bool last = &value == &values.entries.back();
            const Index begin =
                last ? recipe_.operands.size() : recipe_.operands.push(in_.constant(0, line));
            recipe_.rules.push({last ? Recipe::Rule::choice : Recipe::Rule::range,
                                field,
                                1,
                                {begin, recipe_.operands.push(rest) + 1},
                                line});
            rest = in_.arithmetic(ExprKind::subtract, rest, in_.field_node(field, line), line);
        }
        const Index field =
            add_field(String::of("their own ", recipe_.spelling(noun)), line, Type::word);
        const Rows rows = begin_rows(field, 1, line);
        for (const Entry& value : values.entries)
            recipe_.cells.push(in_.add_word(field, word_for(value)));
        recipe_.rules[rows.rule].items.end = recipe_.cells.size();
        own(member, noun, field);
        recipe_.crowd = field;
        recipe_.agents[0] = recipe_.store(String::of("one of the ", in_.text(name.source)).view());
    }

private:
    /// "each have a hat,"
    constexpr Index each_has() {
        in_.accept("each");
        if (!in_.match("have/has/wear/wears/hold/holds/get/gets/pick/picks/choose/chooses") &&
            !in_.match("is/are given"))
            in_.expected("'each have'");
        if (!in_.accept_any({"a", "an", "one"})) in_.expected("'a', as in 'each have a hat'");
        const Token first = in_.peek();
        const Index begin = in_.next;
        do in_.take();
        while (in_.peek().kind == Token::word &&
               !in_.peek().is_any({"from", "between", "either", "one", "that", "which", "on"}));
        const Name name{{begin, in_.next}, in_.since(first)};
        if (in_.accept("on"))
            while (in_.peek().kind == Token::word && !in_.peek().is("from")) in_.take();
        in_.accept_any({",", ":"});
        in_.match("that/which is");
        return in_.ok() ? in_.add_noun(name) : 0;
    }

    constexpr Index noun_for(std::string_view one, std::string_view many, Index same_as = absent) {
        const Index word = in_.intern(String::of(one));
        const Index plural = in_.intern(String::of(many));
        in_.tree.meanings[plural].plural = true;
        return in_.tree.meanings[plural].noun = in_.tree.meanings[word].noun =
                   same_as == absent ? word : same_as;
    }

    constexpr Index field_of(Person owner, Index noun, Range line) {
        return add_field(
            String::of(recipe_.spelling(static_cast<Index>(owner)), "'s ", recipe_.spelling(noun)),
            line);
    }

    constexpr Index own(Person owner, Index noun, Index field) {
        const Index node = in_.ok() ? in_.field_node(field, recipe_.fields[field].name) : 0;
        if (in_.ok()) in_.add_possession({owner, noun, node}, in_.tokens[0].source);
        return node;
    }

    /// Reads the cards, and gives the set of them all.
    constexpr Number deck() {
        const Token first = in_.peek();
        in_.accept("the");
        if (in_.peek(1).kind == Token::number || in_.peek(1).is("from"))
            in_.accept("cards"), in_.accept("from");
        List<Index> cards;
        do {
            const Entry low = entry();
            const Number high = low.numeric && in_.accept("to") ? in_.take_number() : low.number;
            for (Number n = low.number; in_.ok() && n <= high && cards.size() <= limit::cards;
                 ++n) {
                cards.push(word_for({low.token, low.numeric, n}));
                if (n == high) break;
            }
        } while (in_.list_goes_on());
        if (cards.empty() || cards.size() > limit::cards)
            in_.fail(in_.since(first), "a deck has from 1 to the limit of ", limit::cards,
                     " cards");
        Number all = 0;
        for (Index i = 0; i < cards.size() && in_.ok(); ++i) {
            if (cards.index_of(cards[i]) < i) continue;
            const Number before = all;
            for (const Index other : cards) all = other == cards[i] ? all * 2 + 1 : all;
            recipe_.deck.push({cards[i], all - before});
        }
        return all;
    }

    /// How many different hands of a size there are, or more than the limit.
    [[nodiscard]] constexpr Number count_hands(Number size) const {
        Number ways[limit::cards + 1]{1};
        for (const Recipe::Card& card : recipe_.deck)
            for (Number held = size; held > 0; --held)
                for (Number n = 1;
                     n <= held && n <= std::popcount(static_cast<std::uint64_t>(card.bits)); ++n)
                    ways[held] += ways[held - n];
        return ways[size];
    }

    constexpr void list_hands(Index field, Number size, Range line) {
        if (count_hands(size) > limit::hands)
            return in_.fail(line, "more than the limit of ", limit::hands,
                            " different hands for one player");
        recipe_.fields[field].type = Type::word;
        in_.tree.hands |= bit(field);
        bool numbered = size == 1;
        for (const Recipe::Card& card : recipe_.deck) {
            numbered = numbered && recipe_.lexicon[card.word].numeric;
            in_.add_word(field, card.word);
        }
        if (numbered) in_.tree.faces |= bit(field), in_.tree.mixed |= bit(field);
        const Rows rows = begin_rows(field, 1, line);
        add_hands(field, 0, size, 0);
        recipe_.rules[rows.rule].items.end = recipe_.cells.size();
    }

    /// All the ways to add so many cards to a hand, from one kind of card on.
    constexpr void add_hands(Index field, Index kind, Number wanted, Number held) {
        if (wanted == 0) {
            const Index word = in_.intern(hand_text(recipe_, held));
            recipe_.lexicon[word].cards = held;
            recipe_.cells.push(in_.add_word(field, word));
            return;
        }
        if (kind == recipe_.deck.size()) return;
        const Number ahead = (recipe_.deck.back().bits | (recipe_.deck.back().bits - 1)) &
                             -(recipe_.deck[kind].bits & -recipe_.deck[kind].bits);
        if (std::popcount(static_cast<std::uint64_t>(ahead & ~held)) < wanted) return;
        if (const Number free = recipe_.deck[kind].bits & ~held; free != 0)
            add_hands(field, kind, wanted - 1, held | (free & -free));
        add_hands(field, kind + 1, wanted, held);
    }
};

}  // namespace cheryl::detail::file
