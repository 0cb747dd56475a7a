// The grammar of claims and values, by precedence climbing: a level of brackets costs only a few
// calls, and compilers allow 512.
#pragma once

#include <cheryl/file/expr_builder.hpp>

namespace cheryl::detail::file {

/// The agent of a claim that begins with "I".
inline constexpr Number the_speaker = -1;

class ClaimReader {
public:
    /// Loosest first.
    enum Level {
        sentence,
        conditional,
        disjunction,
        conjunction,
        negation,
        comparison,
        sum,
        product,
        sign
    };

    constexpr ClaimReader(Cursor& in, Names& names, bool has_speaker = false)
        : in_{in}, names_{names}, make_{in, names}, has_speaker_{has_speaker} {}

    constexpr Index claim(Level level = sentence) {
        const Index expr = read(level);
        make_.need(expr, Type::truth);
        return expr;
    }

    constexpr Index plain_fact(Level level) {
        const Index expr = claim(level);
        make_.need_plain(expr);
        return expr;
    }

    constexpr Index value() {
        const Index expr = read(comparison);
        make_.need_value(expr);
        return expr;
    }

    constexpr Index number() {
        const Index expr = read(sum);
        make_.need(expr, Type::number);
        return expr;
    }

private:
    struct Operator {
        Level level;
        ExprKind kind;
    };

    constexpr Index read(Level level) {
        const Token first = in_.peek();
        if (++depth_ > limit::nesting)
            in_.fail(first.source, "more than the limit of ", limit::nesting, " levels of nesting");
        const Index expr = climb(first, operand(), level);
        --depth_;
        return expr;
    }

    /// Extends `left` over every operator that binds at least as tightly as `level`.
    constexpr Index climb(const Token& first, Index left, Level level) {
        for (Index last_part = left;;) {
            const Token token = in_.peek();
            if (token.kind == Token::end) return left;
            if (token.is_any({",", "but", ".", "!"})) {
                if (level > sentence) return left;
                last_part = next_part(last_part);
                left = make_.logic(ExprKind::both, left, last_part, span(first));
                continue;
            }
            const Operator found = operator_for(token);
            if (found.level == sentence || found.level < level) return left;
            in_.take();
            if (found.level == comparison) {
                left = compare(first, left, token, found.kind);
            } else {
                const Index right = read(static_cast<Level>(found.level + 1));
                if (found.level <= conjunction) refuse_list_of_values(right);
                left = found.level <= conjunction
                           ? make_.logic(found.kind, left, right, span(first))
                           : make_.arithmetic(found.kind, left, right, span(first));
            }
            last_part = left;
        }
    }

    static constexpr Operator operator_for(const Token& token) {
        if (token.is("and")) return {conjunction, ExprKind::both};
        if (token.is("or")) return {disjunction, ExprKind::either};
        if (token.is_any({"=", "is"})) return {comparison, ExprKind::equal};
        if (token.is_any({"!=", "isn't"})) return {comparison, ExprKind::unequal};
        if (token.is_any({"<", ">"})) return {comparison, ExprKind::less};
        if (token.is_any({"<=", ">="})) return {comparison, ExprKind::at_most};
        if (token.is("+")) return {sum, ExprKind::add};
        if (token.is("-")) return {sum, ExprKind::subtract};
        if (token.is("*")) return {product, ExprKind::multiply};
        if (token.is("/")) return {product, ExprKind::divide};
        if (token.is("div")) return {product, ExprKind::floor_divide};
        if (token.is("%")) return {product, ExprKind::remainder};
        return {sentence, ExprKind::constant};
    }

    /// The claim after a comma, "but" or full stop.
    constexpr Index next_part(Index previous) {
        const Token joint = in_.take();
        const bool worded = !joint.is("but") && (in_.accept("and") || in_.accept("but"));
        const bool bare_comma = joint.is(",") && !worded;
        const bool before_or = in_.accept("or");
        const Index part = claim(conditional);
        if (before_or || (bare_comma && (is_bare_or(previous) || is_bare_or(part))))
            in_.fail(
                joint.source, in_.quote(joint.source),
                " means 'and', which is unclear beside 'or'; write 'a or b or c', or use brackets");
        return part;
    }

    constexpr bool is_bare_or(Index expr) {
        return make_[expr].kind == ExprKind::either && !make_[expr].bracketed;
    }

    /// "I don't know x and y" could mean either of them, or the pair.
    constexpr void refuse_list_of_values(Index right) {
        const Expr found = make_[right];
        if (after_known_value_ && found.type != Type::truth && found.type != Type::name)
            in_.fail(found.source, "it is unclear what is known of ", in_.quote(found.source),
                     "; repeat the verb, as in \"I don't know x and I don't know y\"");
    }

    constexpr Index compare(const Token& first, Index left, const Token& sign_token,
                            ExprKind kind) {
        if (sign_token.is("is") && in_.accept("not")) kind = ExprKind::unequal;
        const Token word = in_.peek();
        if (sign_token.is_any({"is", "isn't"}) && make_[left].type == Type::number &&
            word.is_any({"prime", "even", "odd"})) {
            in_.take();
            const ExprKind test = word.is("prime")  ? ExprKind::prime
                                  : word.is("even") ? ExprKind::even
                                                    : ExprKind::odd;
            const Index expr = make_.arithmetic(test, left, absent, span(first));
            make_[expr].value = kind == ExprKind::equal ? 1 : 0;
            return expr;
        }
        Index right = read(sum);
        if (sign_token.is_any({">", ">="})) std::swap(left, right);
        return make_.comparison(kind, left, right, span(first));
    }

    constexpr Index operand() {
        const Token first = in_.peek();
        if (first.kind == Token::number) {
            const Number number = in_.take_number();
            return make_.add(
                {ExprKind::constant, Type::number, absent, absent, number, first.source});
        }
        if (in_.accept("(")) {
            const Index inner = read(sentence);
            in_.expect(")", ")");
            make_[inner].bracketed = true;
            return inner;
        }
        if (in_.accept("-")) {
            const Index inner = read(sign);
            return make_.arithmetic(ExprKind::negate, inner, absent, span(first));
        }
        if (in_.accept("not")) {
            const Index inner = read(negation);
            return make_.logic(ExprKind::negation, inner, absent, span(first));
        }
        if (in_.accept("if")) {
            const Index condition = claim(disjunction);
            in_.accept(",");
            in_.expect("then", "then");
            const Index consequence = claim(conditional);
            return make_.logic(ExprKind::implies, condition, consequence, span(first));
        }
        if (first.is_any({"abs", "min", "max"}) && in_.peek(1).is("(")) return function();
        if (first.is("it") && in_.peek(1).is_any({"is", "was", "isn't", "wasn't"}) &&
            names_.meaning(first).field == absent)
            return common_knowledge();
        return name();
    }

    constexpr Index function() {
        const Token first = in_.take();
        in_.take();
        Index result = number();
        if (first.is("abs")) {
            result = make_.arithmetic(ExprKind::absolute, result, absent, {});
        } else {
            in_.expect(",", ",");
            do {
                const Index other = number();
                result = make_.arithmetic(first.is("min") ? ExprKind::minimum : ExprKind::maximum,
                                          result, other, span(first));
            } while (in_.accept(","));
        }
        in_.expect(")", ")");
        make_[result].source = span(first);
        return result;
    }

    constexpr Index name() {
        const Token token = in_.peek();
        if (token.kind != Token::word || token.is_any(linking_words))
            in_.expected("a claim or a value");
        const Names::Meaning meaning = names_.meaning(token);
        if (meaning.agent != absent) return knowledge(meaning.agent);
        const bool is_i =
            token.is("i") && (in_.peek(1).is_any(know_verbs) || in_.peek(1).is_any(helper_verbs) ||
                              (meaning.field == absent && meaning.word_of == 0));
        if (is_i) {
            if (!has_speaker_)
                in_.fail(token.source, "no agent speaks this line, so 'I' names nobody");
            return knowledge(the_speaker);
        }
        const Index place = in_.next;
        in_.take();
        if (meaning.field == absent)
            return make_.add({ExprKind::constant, Type::name, absent, absent, place, token.source});
        return make_.add({ExprKind::field, in_.sheet.fields[meaning.field].type, absent, absent,
                          meaning.field, span(token)});
    }

    struct Verb {
        bool past = false;
        bool negated = false;
        bool elided = false;  // "now I do"
    };

    constexpr Verb verb(bool first_person) {
        const Token word = in_.peek();
        Verb found{word.is_any({"knew", "did", "didn't"}),
                   word.is_any({"don't", "doesn't", "didn't"})};
        const bool agrees = first_person ? word.is_any({"know", "do", "don't"})
                                         : word.is_any({"knows", "does", "doesn't"});
        if (!found.past && !agrees) {
            in_.expected(
                first_person ? "\"know\" or \"don't know\"" : "\"knows\" or \"doesn't know\"",
                first_person ? "know knew don't didn't" : "knows knew doesn't didn't");
        }
        in_.take();
        if (word.is_any(know_verbs)) return found;
        found.negated = found.negated || in_.accept("not");
        found.elided = !in_.accept("know");
        if (found.elided && !at_end_of_claim()) in_.expected("'know'", "know");
        return found;
    }

    [[nodiscard]] constexpr bool at_end_of_claim() const {
        return in_.at_end() || in_.peek().is_any({",", "but", ".", "!", ")", "and", "or", "then"});
    }

    constexpr Index knowledge(Number agent) {
        const Index start = in_.next;
        const Token first = in_.take();
        const Verb said = verb(agent == the_speaker);
        if (said.elided && last_verb_had_object_)
            in_.fail(span(first), in_.quote(span(first)),
                     " could mean what was just named, or the whole answer; say what is known");
        last_verb_had_object_ = !at_end_of_claim();

        Expr expr{ExprKind::knowledge, Type::truth, absent, absent, agent, {}, ClaimKind::knows};
        const Index verb_end = in_.next;
        past_ += said.past ? 1 : 0;
        if (!at_end_of_claim()) object(expr);
        past_ -= said.past ? 1 : 0;
        after_known_value_ = after_known_value_ || expr.knowing == ClaimKind::knows_value;
        return finish(expr, said, first, {start, verb_end});
    }

    constexpr void object(Expr& expr) {
        if (in_.peek().is("if"))
            in_.fail(in_.peek().source,
                     "'know if' is unclear; write 'know whether', or 'know that if'");
        expr.knowing = in_.accept("whether") ? ClaimKind::knows_whether : ClaimKind::knows_that;
        if (expr.knowing == ClaimKind::knows_whether || in_.accept("that")) {
            expr.left = claim(conditional);
            return;
        }
        // A value, or the start of a claim whose "that" was left out.
        const Token first = in_.peek();
        expr.left = read(comparison);
        if (make_[expr.left].type == Type::truth) {
            expr.left = climb(first, expr.left, conditional);
        } else {
            make_.need_value(expr.left);
            expr.knowing = ClaimKind::knows_value;
        }
    }

    constexpr Index common_knowledge() {
        const Index start = in_.next;
        const Token first = in_.take();
        const Token word = in_.take();
        const Verb said{word.is_any({"was", "wasn't"}),
                        word.is_any({"isn't", "wasn't"}) || in_.accept("not")};
        in_.expect("common", "common");
        in_.expect("knowledge", "knowledge");
        const Index verb_end = in_.next;
        in_.expect("that", "that");
        if (in_.sheet.agents.empty())
            in_.fail(span(first), "there are no agents to have common knowledge");
        const Index inner = claim(conditional);
        return finish(
            {ExprKind::knowledge, Type::truth, inner, absent, 0, {}, ClaimKind::common_knowledge},
            said, first, {start, verb_end});
    }

    /// Wraps a claim of knowledge in its negation and its tense. `head` is its subject and verb.
    constexpr Index finish(Expr expr, Verb said, const Token& first, Range head) {
        expr.source = span(first);
        if (in_.ok()) check_tense(said.past, head, expr.source);
        Index result = make_.add(expr);
        if (said.negated) result = make_.logic(ExprKind::negation, result, absent, expr.source);
        if (!said.past) return result;
        return make_.add({ExprKind::knowledge, Type::truth, result, absent, 0, expr.source,
                          ClaimKind::at_first});
    }

    /// A past tense uses up any "at first" in its clause. One left beside a present tense is wrong.
    constexpr void check_tense(bool past, Range head, Range source) {
        bool stray = in_.tokens[in_.next].at_first;
        for (Index i = head.begin; i <= head.end; ++i) stray = stray || in_.tokens[i].at_first;
        if (past) {
            for (Index i = head.begin; i <= in_.next; ++i) in_.tokens[i].at_first = false;
        } else if (stray && past_ == 0) {
            in_.fail(source, "'at first' needs the past tense, unlike ", in_.quote(source),
                     "; write \"knew\" or \"didn't know\"");
        }
    }

    /// From a token, or the "the" before it, to here.
    [[nodiscard]] constexpr Range span(const Token& first) const {
        return {first.article != absent ? first.article : first.source.begin, in_.since(first).end};
    }

    Cursor& in_;
    Names& names_;
    ExprBuilder make_;
    bool has_speaker_;
    Index depth_ = 0;
    Index past_ = 0;  // how many past-tense claims this is inside
    bool last_verb_had_object_ = false;
    bool after_known_value_ = false;
};

}  // namespace cheryl::detail::file
