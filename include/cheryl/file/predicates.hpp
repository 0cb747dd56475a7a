// The grammar of what is said of values: "is prime", "is one of 1, 2", "are all different".
#pragma once

#include <cheryl/file/values.hpp>
#include <cheryl/recipe/describe.hpp>

namespace cheryl::detail::file {

class PredicateReader : public ValueReader {
public:
    using ValueReader::ValueReader;

protected:
    ~PredicateReader() = default;

    /// Whether what follows a value makes a claim of it.
    constexpr bool at_predicate() {
        const Token& token = peek();
        if (token.kind != Token::word) return token.is_any({"=", "!=", "<", ">", "<=", ">="});
        if (token.is_any({"is", "isn't", "was", "wasn't", "are", "aren't", "were", "weren't",
                          "equals", "exceeds", "divides", "equal", "divide"}))
            return true;
        return sees("might/may/could/must/can/can't/cannot/couldn't not? be/equal") > 0 ||
               sees("does/doesn't/do/don't not? equal/exceed/divide") > 0 ||
               sees("add/sum/multiply up? to") > 0;
    }

    /// The speaker holds it possible, or knows it.
    constexpr Index speaker_finds(bool possible, Index claim, Range source) {
        if (!setting.has_speaker)
            fail(source, "no agent speaks this line, so it is unclear who finds ", quote(source),
                 " possible; write \"Ann doesn't know that not CLAIM\"");
        Node node{NodeKind::knowledge, Type::truth, source, negated_if(possible, claim, source)};
        node.knowing = ClaimKind::knows_that;
        node.modal = true;
        return negated_if(possible, add_about(the_speaker, node), source);
    }

    constexpr Index predicate(const Token& first, Index left) {
        if (at(left).type == Type::list) return of_several(first, left, {}, false);
        if (peek().kind == Token::symbol) return signs(first, left);
        const HelperVerb* const helper = match_any(helpers);
        const bool negated = helper != nullptr && (helper->negated || accept("not"));
        const bool modal =
            helper != nullptr && helper->kind != Helper::be && helper->kind != Helper::plain;
        const Operation* const verb =
            helper != nullptr && helper->kind == Helper::be ? nullptr : match_any(relation_verbs);
        if (modal && verb == nullptr) take();  // "be"
        const Index said = verb != nullptr ? related(first, left, *verb) : complement(first, left);
        const Index claim = negated_if(negated, said, span(first));
        if (!modal) return claim;
        return speaker_finds(
            helper->kind == Helper::might || (helper->kind == Helper::can && !negated), claim,
            span(first));
    }

    /// What follows "is".
    constexpr Index complement(const Token& first, Index left) {
        const bool numeric = at(left).type == Type::number || is_hand(left);
        const Token word = peek();
        if (word.kind == Token::word) {
            // "even" has always won over a name here, and "square" must not.
            const bool released =
                word.is_any({"prime", "even", "odd"}) && at(left).type == Type::number;
            if (const Operation* test = numeric && !released ? match_any(properties) : nullptr;
                test != nullptr || released) {
                if (released) take(), match("number/numbers");
                const ExprKind op = !released          ? test->op
                                    : word.is("prime") ? ExprKind::prime
                                    : word.is("even")  ? ExprKind::even
                                                       : ExprKind::odd;
                return arithmetic(op, left, absent, span(first), Type::truth);
            }
            if (const Operation* relation = match_any(relations))
                return related(first, left, *relation);
            if (numeric && match("positive/negative")) {
                const Index zero = constant(0, word.source);
                return comparison(ExprKind::less, word.is("positive") ? zero : left,
                                  word.is("positive") ? left : zero, span(first));
            }
            if (sees("between/from") > 0) return in_range(first, left);
            if (match("one of") || match("among")) return one_of(first, left, true);
            if (match("neither") || match("none of"))
                return logic(ExprKind::negation, one_of(first, left, true), absent, span(first));
            if (word.is_any({"a", "an"}) &&
                (meaning(peek(1)).word_of != 0 || peek(1).kind == Token::number))
                take();
            if (word.is("in") && month_of(peek(1)) != 0) take();
        }
        return one_of(first, left, false);
    }

    /// "exactly 2", "none", "all". False, with nothing taken, if there is none.
    constexpr bool quantity(Quantity& found) {
        const Index start = next;
        const auto clipped = [](Number count) {
            return static_cast<Index>(count < absent ? count : absent - 1);
        };
        if (const Bound* limits = match_any(quantity_words)) {
            if (count_in(peek()) < 0 ||
                (limits->most < 0 && limits->most != no_bound && count_in(peek()) == 0))
                return next = start, false;
            const Number count = clipped(take_count());
            found = {limits->least == no_bound ? 0 : clipped(count + limits->least),
                     limits->most == no_bound ? absent : clipped(count + limits->most)};
        } else if (count_in(peek()) >= 0 && sees("or more/fewer/less of?", 1) > 0) {
            const Index count = clipped(take_count());
            found = peek(1).is("more") ? Quantity{count} : Quantity{0, count};
            next += 2;
        } else if (match("all/every/each/both")) {
            found.all = true;
            if (count_in(peek()) > 0 && peek().name == absent) take();  // "all three", "each one"
        } else if (match("none/no/neither")) {
            found.most = 0;
        } else if (match("some/any")) {
            found.least = 1;
        }
        return next > start;
    }

    /// Counts the items of which `say(item)` holds. Clang 19 must see this before its uses.
    constexpr Index of_each(Index items, Quantity wanted, Type type, const Token& first,
                            const auto& say) {
        const Node several = at(items);
        const Setting outer = setting;
        Index result = absent;
        if (several.kind == NodeKind::things) {
            const Person owner = bound(setting.bindings++);
            List<Person> owners;
            for (const Possession& it : tree.possessions)
                if (it.noun == several.noun) owners.push(it.owner);
            setting.others = things(several.noun, owner, several.source);
            Node node{NodeKind::people, type, {}, say(thing(owner, several.noun, several.source)),
                      absent,           owner};
            node.source = span(first);
            node.parts = tree.store(owners);
            node.quantity = wanted;
            node.quantity.except = several.value;
            node.has_you = several.has_you;
            result = add(node);
        } else {
            const List<Index> all = items_of(items);
            List<Index> claims;
            for (Index i = 0; i < all.size() && ok(); ++i) {
                List<Index> rest;
                for (Index j = 0; j < all.size() && all.size() <= limit::fields; ++j)
                    if (j != i) rest.push(all[j]);
                setting.others = rest.empty() ? absent : tuple(rest, several.source);
                claims.push(say(all[i]));
            }
            result = counted(wanted, claims, span(first), type);
        }
        setting = outer;
        if (type == Type::number) need_plain(result);
        return result;
    }

    /// The verb and the rest of "at least one hat is red", or of "x and y are both odd".
    /// `type` is a number for "how many".
    constexpr Index of_several(const Token& first, Index items, Quantity wanted, bool given,
                               Type type = Type::truth) {
        if (!given) {
            if (const Index together = of_all_together(first, items); together != absent)
                return together;
            wanted.all = true;
        }
        // "are not both odd" denies the whole, and "are both odd" adds nothing.
        const Index verb = next;
        const bool is_be = peek().is_any({"are", "aren't", "were", "weren't"});
        const Index adverb = !is_be ? 0 : peek(1).is("not") ? 2 : 1;
        const bool skips = adverb > 0 && sees("both/all/each", adverb) > 0;
        const bool denied = skips && (adverb == 2 || peek().is_any({"aren't", "weren't"}));
        if (given && wanted.all && !skips &&
            (peek(1).is("not") || peek().is_any({"isn't", "aren't"})))
            fail(span(first),
                 "this could mean none of them, or not all; write 'none of' or 'not all of'");
        if (!at_predicate()) expected("a verb, as in 'at least one hat is red'");
        const Index result = of_each(items, wanted, type, first, [&](Index item) {
            next = skips ? verb + adverb + 1 : verb;
            return skips ? complement(first, item) : predicate(first, item);
        });
        return negated_if(denied, result, span(first));
    }

    /// "are all different", "are equal", "add up to 13", or `absent`.
    constexpr Index of_all_together(const Token& first, Index items) {
        const Index start = next;
        const bool adds = peek().is_any({"add", "sum"});
        if (match("add/sum/multiply up? to")) {
            as_number(sample_of(items));
            const Index total = add({NodeKind::fold, Type::number, at(items).source, items, absent,
                                     0, adds ? ExprKind::add : ExprKind::multiply});
            return one_of(first, total, false);
        }
        const HelperVerb* const helper = match_any(helpers);
        const bool negated = helper != nullptr && (helper->negated || accept("not"));
        match("all/both");
        const bool differ = match("different/distinct/unequal");
        if (helper == nullptr || helper->kind != Helper::be ||
            !(differ || match("same/equal/alike/identical")) ||
            peek().is_any({"to", "as", "from", "than"}))
            return next = start, absent;
        if (sees(attribute) == 1) take();
        if (at(items).kind == NodeKind::tuple)
            for (const List<Index> all = items_of(items); const Index item : all)
                comparison(ExprKind::equal, all[0], item, span(first));
        return negated_if(negated,
                          add({NodeKind::fold, Type::truth, span(first), items, absent, 0,
                               differ ? ExprKind::unequal : ExprKind::equal}),
                          span(first));
    }

    /// A card, as the set that holds just it.
    constexpr Index card() {
        const Token first = peek();
        if (peek().is_any({"a", "an", "card"}) &&
            (peek(1).kind == Token::number || peek(1).name != absent))
            take();
        const Index word = card_word(peek());
        if (word == absent)
            return operation(ExprKind::card, Type::number, number(), absent, span(first));
        take();
        return constant(lowest_free(word, 0, first.source), span(first));
    }

    /// The lexicon's entry for a card that is named, or `absent` if it is computed.
    constexpr Index card_word(const Token& token) {
        if (token.kind == Token::number)
            return peek(1).is_any({"+", "-", "*"}) ? absent : number_as_word(token.value);
        for (const Variable& variable : variables_)
            if (token.is(variable.name)) return absent;
        if (token.kind != Token::word || meaning(token).field != absent ||
            meaning(token).alias != absent)
            return absent;
        const Index word = lookup(token.key, token.source);
        if (word == absent) fail(token.source, "the deck has no card ", quote(token.source));
        return word == absent ? 0 : word;
    }

    /// The bit for one more such card in a set.
    constexpr Number lowest_free(Index word, Number held, Range source) {
        Number free = 0;
        for (const Recipe::Card& it : recipe.deck) free |= it.word == word ? it.bits & ~held : 0;
        if (free == 0)
            fail(source, "the deck has no", held == 0 ? " card " : " further ", quote(source));
        return free & -free;
    }

    /// "(0, 1, 2)", in any order.
    constexpr Index hand() {
        const Token first = peek();
        const bool bracketed = accept("(");
        Number cards = 0;
        do {
            const Index word = card_word(peek());
            if (word == absent) expected("a card");
            cards |= lowest_free(word, cards, take().source);
        } while (bracketed && list_goes_on());
        if (bracketed) expect(")", ")");
        const Range spelling = recipe.store(hand_text(recipe, cards).view());
        const Index word = lookup(Key::of(recipe.words(spelling)), spelling);
        if (word == absent || (tree.meanings[word].word_of & tree.hands) == 0)
            fail(since(first), "nobody is dealt as many cards as ", quote(since(first)), " has");
        return constant(word, since(first), Type::word);
    }

private:
    constexpr Index related(const Token& first, Index left, const Operation& relation) {
        const Index right = read(Level::sum);
        return comparison(relation.op, relation.reversed ? right : left,
                          relation.reversed ? left : right, span(first));
    }

    /// "2 < x <= 5".
    constexpr Index signs(const Token& first, Index left) {
        for (Index claim = absent;;) {
            const Token sign = take();
            const bool reversed = sign.is_any({">", ">="});
            const ExprKind op = sign.is("=")              ? ExprKind::equal
                                : sign.is("!=")           ? ExprKind::unequal
                                : sign.is_any({"<", ">"}) ? ExprKind::less
                                                          : ExprKind::at_most;
            if (claim == absent && op == ExprKind::equal && is_hand(left))
                return one_of(first, left, false);
            const Index right = read(Level::sum);
            const Index link =
                comparison(op, reversed ? right : left, reversed ? left : right, span(first));
            claim = claim == absent ? link : logic(ExprKind::both, claim, link, span(first));
            at(claim).bracketed = true;
            if (op == ExprKind::unequal || !peek().is_any({"=", "<", ">", "<=", ">="}))
                return claim;
            left = right;
        }
    }

    constexpr Index in_range(const Token& first, Index left) {
        const bool from = take().is("from");
        const Index low = number();
        from ? expect("to", "to") : expect("and", "and");
        const Index high = number();
        if (peek().is(",") && peek(1).is("inclusive")) take();
        if (!accept("inclusive") && !from)
            fail(
                span(first),
                "'between' may or may not take in its ends; add 'inclusive', or write '1 < x < 5'");
        const Index above = comparison(ExprKind::at_most, low, left, span(first));
        const Index claim =
            logic(ExprKind::both, above, comparison(ExprKind::at_most, left, high, span(first)),
                  span(first));
        at(claim).bracketed = true;
        return claim;
    }

    /// Whether a bare value stands so far ahead, and not the start of a claim.
    constexpr bool is_alternative(Index ahead) {
        if (peek(ahead).is("(") && peek(ahead + 2).is_any({",", ")"})) return tree.hands != 0;
        if (peek(ahead).is_any({"-", "a", "an"}) &&
            (peek(ahead + 1).kind == Token::number || meaning(peek(ahead + 1)).word_of != 0))
            ++ahead;
        const Token& token = peek(ahead);
        const Meaning it = meaning(token);
        const bool simple = token.kind == Token::number || month_of(token) != 0 ||
                            it.word_of != 0 || it.field != absent ||
                            (it.alias != absent && at(it.alias).type != Type::truth);
        return simple && (peek(ahead + 1).kind == Token::end ||
                          peek(ahead + 1).is_any(
                              {",", ".", "!", ")", ";", ":", "or", "nor", "and", "but", "then"}));
    }

    /// "3", "1, 2 or 3", or after "one of" any list.
    constexpr Index one_of(const Token& first, Index left, bool listed) {
        List<Index> choices;
        for (bool more = true; more && ok();) {
            if (!choices.empty() && peek().is_any({"a", "an"}) && is_alternative(1)) take();
            const Index right = is_hand(left) && (peek().is("(") || peek().kind == Token::number)
                                    ? hand()
                                    : read(Level::sum);
            choices.push(comparison(ExprKind::equal, left, right, span(first)));
            // Without "one of", commas count only if an "or" ends the list.
            Index ahead = 0;
            while (!listed && peek(ahead).is(",") && is_alternative(ahead + 1)) ahead += 2;
            if (peek(ahead).is(",") && peek(ahead + 1).is("or")) ++ahead;
            const bool last =
                (peek(ahead).is_any({"or", "nor"}) || (listed && peek(ahead).is("and"))) &&
                is_alternative(ahead + 1);
            more = last || (listed && peek().is(",") && is_alternative(1));
            listed = listed || more;
            if (more) next += peek(1).is("or") ? 2U : 1U;
        }
        return choices.size() == 1 ? choices[0] : counted({1}, choices, span(first));
    }
};

}  // namespace cheryl::detail::file
