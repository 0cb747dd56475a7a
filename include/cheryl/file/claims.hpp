// The top of the grammar: how a claim begins, and how claims and values join. It is by precedence
// climbing, so a level of brackets costs only a few calls, and compilers allow 512.
#pragma once

#include <cheryl/file/knowledge.hpp>

namespace cheryl::detail::file {

class ClaimReader final : public KnowledgeReader {
public:
    using KnowledgeReader::KnowledgeReader;
    using KnowledgeReader::own_claim;
    using PredicateReader::hand;

    constexpr Index read(Level level) override {
        if (++depth_ > limit::nesting)
            fail(peek().source, "more than the limit of ", limit::nesting, " levels of nesting");
        Index node = level <= Level::negation && peek().kind == Token::word ? opening() : absent;
        const Token first = peek();
        if (node == absent &&
            accept("(")) {  // not in `operand`: compilers limit the depth of calls
            node = read(Level::speech);
            expect(")", ")");
            at(node).bracketed = true;
        }
        node = climb(first, node != absent ? node : operand(level), level);
        --depth_;
        return node;
    }

    constexpr Index plain_fact(Level level) {
        const Index node = claim(level);
        need_plain(node);
        return node;
    }

    /// A word for a time that no verb took up would otherwise be lost in silence.
    constexpr void check_moods(Index node) {
        for (Index i = 0; i < tokens.size() && !at(node).plain; ++i) {
            if ((tokens[i].moods & mood::just_before) != 0)
                fail(tokens[i].source,
                     "'before you said that' must stand next to one verb of knowing, as in "
                     "\"Before you said that, I didn't know\"");
            if ((tokens[i].moods & mood::at_first) != 0 && tokens[i].is_any({"(", "if", "not"}))
                warn(tokens[i].source,
                     "'at first' changes nothing here; for the past, write \"knew\" or \"didn't "
                     "know\"");
        }
    }

private:
    struct Operator {
        Level level;
        ExprKind op;
    };

    /// Extends `left` over every operator that binds at least as tightly as `level`.
    constexpr Index climb(const Token& first, Index left, Level level) override {
        for (Index last_part = left; !at_end();) {
            if (level <= Level::comparison && at_predicate()) {
                last_part = left = predicate(first, left);
                continue;
            }
            const Token token = peek();
            const Operator found = operator_here();
            if (found.level == Level::atom || found.level < level) break;
            if (found.level <= Level::sentence) {
                last_part = next_part(last_part);
                left = last_part == absent ? left
                                           : logic(ExprKind::both, left, last_part, span(first));
                continue;
            }
            next += token.is("if") ? 4U : token.is_any({"divided", "multiplied"}) ? 2U : 1U;
            const Index right =
                token.is_any({"^n", "squared", "cubed"})
                    ? constant(token.is("^n")        ? token.value
                               : token.is("squared") ? 2
                                                     : 3,
                               token.source)
                    : read(found.level == Level::power
                               ? Level::sign
                               : static_cast<Level>(static_cast<int>(found.level) + 1));
            last_part = left = found.level <= Level::equivalence
                                   ? joined(found, left, right, span(first))
                                   : arithmetic(found.op, left, right, span(first));
        }
        return left;
    }

    constexpr Operator operator_here() {
        const Token& token = peek();
        if (token.kind == Token::symbol) {
            if (token.is_any({".", "!"})) return {Level::speech, ExprKind::both};
            if (token.is_any({",", ";"})) return {Level::sentence, ExprKind::both};
            if (token.is_any({")", ":"})) return {Level::atom, ExprKind::constant};
        }
        if (token.is("and")) return {Level::conjunction, ExprKind::both};
        if (token.is("or") && !(peek(1).is("not") && (peek(2).kind == Token::end ||
                                                      peek(2).is_any({",", ".", "!", ")", "but"}))))
            return {Level::disjunction, ExprKind::either};
        if (token.is("but") || sees(joints) > 0) return {Level::sentence, ExprKind::both};
        if (token.is("iff") || sees("if and only if") > 0)
            return {Level::equivalence, ExprKind::equal};
        if (token.is("xor")) return {Level::equivalence, ExprKind::unequal};
        if (token.is_any({"+", "plus"})) return {Level::sum, ExprKind::add};
        if (token.is_any({"-", "minus"})) return {Level::sum, ExprKind::subtract};
        if (token.is_any({"*", "times"}) || sees("multiplied by") > 0)
            return {Level::product, ExprKind::multiply};
        if (token.is("/") || sees("divided by") > 0) return {Level::product, ExprKind::divide};
        if (token.is("div")) return {Level::product, ExprKind::floor_divide};
        if (token.is_any({"%", "mod", "modulo"})) return {Level::product, ExprKind::remainder};
        if (token.is_any({"^", "^n", "squared", "cubed"})) return {Level::power, ExprKind::power};
        return {Level::atom, ExprKind::constant};
    }

    constexpr bool is_bare_equivalence(Index node) {
        return (is_bare(node, ExprKind::equal) || is_bare(node, ExprKind::unequal)) &&
               at(at(node).left).type == Type::truth;
    }

    constexpr Index joined(Operator found, Index left, Index right, Range source) {
        const Node other = at(right);
        if (after_known_value_ && other.type != Type::truth && other.type != Type::name)
            fail(other.source, "it is unclear what is known of ", quote(other.source),
                 "; repeat the verb, as in \"I don't know x and I don't know y\"");
        const bool chains = found.op == ExprKind::unequal && is_bare(left, ExprKind::unequal);
        if (ok() && !chains && (is_bare_equivalence(left) || is_bare_equivalence(right)))
            fail(source,
                 "'iff' and 'xor' need parentheses beside 'and', 'or' or each other; write '(a iff "
                 "b) and c' or 'a iff (b and c)'");
        if (found.op == ExprKind::either && is_bare(left, ExprKind::both)) {
            const Range grouped{at(at(left).right).source.begin, other.source.end};
            for (const Token& token : tokens)
                if ((token.moods & mood::either) != 0 && token.source.begin >= grouped.begin &&
                    token.source.begin < at(left).source.end && (&token - 1)->is("and"))
                    warn(grouped, "'either' does not group, so this is read as '(",
                         text(at(left).source), ") or ", text(other.source),
                         "'; for the other reading, put parentheses around ", quote(grouped));
        }
        return logic(found.op, left, right, source);
    }

    /// The claim after a comma, "but" or full stop, or `absent` if only an interjection follows.
    constexpr Index next_part(Index previous) {
        const Token joint = take();
        while (!joint.is(",") && accept_any({".", "!"})) {
        }
        const bool worded =
            !joint.is("but") && (accept("and") || accept("but") || (!at_echo() && match(joints)));
        const bool bare_comma = joint.is(",") && !worded;
        const bool before_or = accept("or");
        if (const Index start = next;
            match_any(interjections) != nullptr && !(at_end() && memory.question == absent))
            next = start;
        else if (next > start)
            return absent;
        const Index part = claim(Level::conditional);
        if (before_or ||
            (bare_comma && ((previous != absent && is_bare(previous, ExprKind::either)) ||
                            is_bare(part, ExprKind::either))))
            fail(
                joint.source, quote(joint.source),
                " means 'and', which is unclear beside 'or'; write 'a or b or c', or use brackets");
        return part;
    }

    constexpr bool at_echo() { return sees("so do/does/did/can/have/has/am/is") > 0; }

    /// Takes the interjections before a claim. Gives a claim if one of them is an answer or an
    /// echo.
    constexpr Index opening() {
        while (ok()) {
            const Token first = peek();
            if (first.is_any({"so", "neither", "nor", "me", "same"}))
                if (const Index found = echo(); found != absent) return found;
            const bool alone = peek(1).kind == Token::end || peek(1).is_any({",", ".", "!", ";"});
            if (first.is_any({"yes", "no", "yeah", "nope"}) && setting.has_speaker &&
                memory.question != absent && !answered_ && depth_ == 1 &&
                (alone || (first.name == absent && at_person(1))))
                return answer();
            if (first.is("no") &&
                (peek(1).is_any({"one", "more", "fewer", "less"}) || noun_at(1) != absent ||
                 (noun_at(2) != absent && !alone && !peek(1).is_any({"my", "your"}))))
                break;
            if (first.name != absent && (!alone || !first.is_any({"yes", "no"}) || depth_ > 1 ||
                                         meaning(first).word_of == 0))
                break;
            const Index start = next;
            if (!accept("then") && !(depth_ == 1 && accept_any({"and", "but"})) &&
                match_any(interjections) == nullptr && !(first.name != absent && ++next > 0))
                break;
            while (accept_any({",", ".", "!", ";"})) {
            }
            if (at_end())
                fail(since(tokens[start]), quote(since(tokens[start])),
                     " says nothing alone; write the claim, or put a line such as 'Question: do "
                     "you know x?' above");
        }
        return absent;
    }

    constexpr Index answer() {
        const Token word = take();
        answered_ = true;
        if (at_person()) tokens[--next] = {Token::symbol, word.source, ","};  // "No I don't"
        return negated_if(word.is_any({"no", "nope"}), memory.question, word.source);
    }

    constexpr Index operand(Level level) {
        const Token first = peek();
        if (first.kind == Token::number && level <= Level::comparison &&
            (noun_at(1) != absent || peek(1).is("of")))
            return bare_count();
        if (first.kind != Token::word) return value();
        if (accept("not")) {
            const Index inner = read(Level::negation);
            return logic(ExprKind::negation, inner, absent, span(first));
        }
        if (accept("if")) {
            const Index condition = claim(Level::disjunction);
            const bool comma = accept(",");
            if (!accept("then") && !comma) expect("then", "then");
            const Index consequence = claim(Level::conditional);
            return logic(ExprKind::implies, condition, consequence, span(first));
        }
        if (sees("how many") > 0 ||
            (sees("number of") > 0 && (noun_at(3) != absent || meaning(peek(2)).plural)))
            return how_many();
        const Index found = level <= Level::comparison ? clause_here() : absent;
        return found != absent ? found : value();
    }

    /// A claim that does not begin with a single value, or `absent`.
    constexpr Index clause_here() {
        const Token first = peek();
        const Index start = next;
        Subject who;
        if (first.is_any({"abs", "min", "max"}) && peek(1).is("(")) return absent;
        if (first.is("it") && meaning(first).field == absent)
            if (const Index found = impersonal(); found != absent) return found;
        if (at_person()) {
            const bool listed = peek(1).is_any({",", "and", "or"});
            const bool all_of_them = first.is_free({"you"}) &&
                                     (peek(1).is_any({"both", "all"}) || count_in(peek(1)) > 1);
            if (!listed && !all_of_them)
                return who.named = is_person(first), who.one = person(), about(who, start);
            who.quantity.all = true;
            group(who);
            return accept("together") ? pooled(who, start) : about(who, start);
        }
        if (const Index items = listed_values(); items != absent)
            return of_several(first, items, {}, false);
        if (first.name != absent && (peek(1).kind != Token::word || peek(1).is_any(linking_words)))
            return absent;

        if (match("maybe/perhaps/possibly")) return possibly(first, claim(Level::equivalence));
        if (match("for every/each/all/some/any")) return over_span(first);
        if (match("together/jointly")) {
            accept(",");
            if (!anyone(who) && !group(who)) expected("a list of people");
            return pooled(who, start);
        }
        if (first.is("only") && at_person(1)) return only(start);
        if (anyone(who) || (first.is("we") && (who.quantity.all = true) && group(who)))
            return about(who, start);
        if (match("there is/are/was/were")) return existing(first);
        if (first.name == absent && count_in(first) >= 0 &&
            (peek(1).is("of") || (noun_at(1) != absent && first.article == absent)))
            return bare_count();
        return quantity(who.quantity) ? so_many(who, start) : absent;
    }

    /// After a quantity: "of us know", "hats are red", "of a, b and c are odd".
    constexpr Index so_many(Subject who, Index start, Type type = Type::truth) {
        const Token first = tokens[start];
        const bool of = accept("of");
        if (peek().is_free({"person", "agent", "player", "child"})) take(), who.group = tree.people;
        const bool values =
            peek().is_free({"them"}) && sees("is/are", 1) > 0 && tree.possessions.empty();
        if (!who.group.empty() || (!values && group(who))) return about(who, start, type);
        const bool singular =
            noun_at(0) != absent && !meaning(peek()).plural && meaning(peek()).field == absent;
        const Token noun = peek();
        Index items = singular ? things(meaning(take()).noun, no_one, noun.source) : absent;
        if (items == absent && noun.is_free({"number"})) items = (take(), whole(noun.source));
        if (items == absent && first.is("neither") && !of) {
            List<Index> pair;
            do pair.push(read(Level::sum));
            while (accept("nor"));
            items = tuple(pair, span(noun));
        }
        if (items == absent) items = list();
        if (at_end_of_claim() && who.quantity.all)
            return renamed(items, span(first));  // "I know both numbers"
        if (const Index together = who.quantity.all ? of_all_together(first, items) : absent;
            together != absent)
            return together;
        return of_several(first, items, who.quantity, true, type);
    }

    /// "Two hats are red" could be either. "One number is the sum of the others" is at least one.
    constexpr Index bare_count() {
        const Index start = next;
        const Token first = peek();
        const Number count = take_count();
        used_others_ = false;
        Subject who;
        who.quantity.least = 1;
        const Index result = so_many(who, start);
        if (count != 1 || !used_others_)
            fail(first.source, quote(first.source), " could mean 'exactly ", text(first.source),
                 "' or 'at least ", text(first.source), "'; write the one you mean");
        return result;
    }

    /// "how many hats are red", "the number of red hats".
    constexpr Index how_many() {
        const Index start = next;
        next += 2;
        if (noun_at(1) != absent && meaning(peek()).word_of != 0) {
            const Index result = with_adjective(tokens[start], {}, Type::number);
            match("there are/were");
            return result;
        }
        if (tokens[start].is("number") && peek(1).is_any({"that", "which"}))
            tokens[next + 1] = peek(), ++next;
        return so_many({}, start, Type::number);
    }

    /// "there is at least one red hat".
    constexpr Index existing(const Token& first) {
        Quantity wanted{1};
        if (!accept_any({"a", "an"}) && !(wanted = {}, quantity(wanted)))
            expected("'exactly', 'at least' or 'at most'");
        if (noun_at(1) == absent)
            expected("a value and a thing, as in 'there is at least one red hat'");
        return with_adjective(first, wanted, Type::truth);
    }

    constexpr Index with_adjective(const Token& first, Quantity wanted, Type type) {
        const Index adjective = next;
        if (!ok()) return constant(0, first.source, type);
        return of_each(things(noun_at(1), no_one, peek(1).source), wanted, type, first,
                       [&](Index item) {
                           const Index said = complement(first, item);
                           next = adjective + 2;
                           return said;
                       });
    }

    /// "x and y" before "are", or `absent`.
    constexpr Index listed_values() {
        Index ands = 0;
        Index ahead = 0;
        for (; ahead < 4 * limit::fields && ands < 2; ++ahead) {
            const Token& token = peek(ahead);
            if (token.is("and"))
                ++ands;
            else if (token.name == absent &&
                     !token.is_any({",", "'s", "my", "your", "mine", "yours"}))
                break;
        }
        return ands == 1 && (peek(ahead).is_any({"are", "aren't", "were", "weren't"}) ||
                             sees("add/sum/multiply up? to", ahead) > 0)
                   ? list()
                   : absent;
    }

    /// "it is common knowledge that", "it is possible that", "it is not true that", or `absent`.
    constexpr Index impersonal() {
        const Index start = next;
        const Token first = take();
        const HelperVerb* const helper =
            peek().is_any({"is", "was", "isn't", "wasn't"}) ? match_any(helpers) : nullptr;
        const bool negated = helper != nullptr && (helper->negated || accept("not"));
        if (helper != nullptr && match("common knowledge"))
            return common_knowledge(start, helper->past, negated);
        if (helper == nullptr || sees("possible/impossible/true/false/case that") == 0)
            return next = start, absent;
        const Token word = take();
        take();
        const Index inner = claim(Level::conditional);
        const Index said = word.is_any({"possible", "impossible"})
                               ? speaker_finds(true, inner, span(first))
                               : inner;
        return negated_if(negated != word.is_any({"impossible", "false"}), said, span(first));
    }

    constexpr Index possibly(const Token& first, Index inner) {
        if (peek().is_any({"and", "or"}) && !peek(1).is_any({"maybe", "perhaps"}))
            fail(peek().source, "it is unclear how far ", quote(first.source),
                 " reaches; write 'maybe (A and B)' or '(maybe A) and B'");
        return speaker_finds(true, inner, span(first));
    }

    /// "only Ann knows": she does, and nobody else.
    constexpr Index only(Index start) {
        take();
        Subject one;
        one.one = person();
        const Index verb = next;
        const Index does = about(one, start);
        next = verb;
        const Index others_do_not = about({no_one, tree.people, {0, 0, false, one.one}}, start);
        const Index result = logic(ExprKind::both, does, others_do_not, span(tokens[start]));
        at(result).bracketed = true;
        return result;
    }

    /// "for every n from 0 to 6, CLAIM".
    constexpr Index over_span(const Token& first) {
        const Token which = tokens[next - 1];
        if (which.is("any"))
            fail(since(first), "'for any' could mean either; write 'for every' or 'for some'");
        const Token name = peek();
        check_new(name, "a number");
        bool taken = name.name != absent;
        for (const Variable& variable : variables_) taken = taken || name.is(variable.name);
        if (taken)
            fail(name.source, quote(name.source), " already has a meaning; choose another name");
        take();
        expect("from", "from");
        List<Index> ends;
        ends.push(number());
        expect("to", "to");
        ends.push(number());
        accept_any({",", ":"});
        variables_.push({name.key, setting.bindings});
        Node node{NodeKind::span, Type::truth, {}, absent, absent, bound(setting.bindings++)};
        node.left = claim(Level::sentence);
        --setting.bindings;
        variables_.shrink_to(variables_.size() - 1);
        node.source = span(first);
        node.parts = tree.store(ends);
        node.quantity = which.is("some") ? Quantity{1} : Quantity{0, absent, true};
        return add(node);
    }

    Index depth_ = 0;
};

}  // namespace cheryl::detail::file
