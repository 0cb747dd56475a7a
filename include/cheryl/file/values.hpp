// The grammar of values: numbers, fields, "my hat", "the sum of x and y".
//
// The grammar is built in layers, each a class on the one before: values, predicates, knowledge and
// claims. A lower layer calls back to the top through `read`.
#pragma once

#include <cheryl/file/nodes.hpp>

namespace cheryl::detail::file {

/// Loosest first.
enum class Level {
    speech,
    sentence,
    conditional,
    disjunction,
    conjunction,
    negation,
    equivalence,
    comparison,
    sum,
    product,
    sign,
    power,
    atom
};

/// Who the pronouns of a line can mean.
struct Setting {
    bool has_speaker = false;
    Person you = no_one;
    Person they = no_one;   // the innermost subject in the third person
    Person each = no_one;   // and the innermost that is "everyone" or the like
    Index subjects = 0;     // how many of them there are
    Index bindings = 0;     // how many people and numbers are bound
    Index others = absent;  // a list: what "the others" are
    Index past = 0;         // how many claims in the past tense this is inside
};

class ValueReader : public NodeMaker {
public:
    using NodeMaker::NodeMaker;

    Setting setting;

    constexpr virtual Index read(Level level) = 0;

    constexpr Index number() { return as_number(read(Level::sum)); }

    /// "x, y and z", or what stands for several values.
    constexpr Index list() {
        const Token first = peek();
        List<Index> items;
        for (bool last = false; ok();) {
            items.push(read(Level::power));
            need_value(items.back(), true);
            if (items.size() == 1 && at(items[0]).type == Type::list) return items[0];
            if (last) break;
            const bool comma = accept(",");
            last = accept("and");
            if (!comma && !last) expected("a list such as 'x, y and z'");
        }
        return tuple(items, span(first));
    }

protected:
    ~ValueReader() = default;

    struct Variable {
        Key name;
        Index slot;
    };
    List<Variable> variables_;
    Index topic_ = absent;  // what was last said to be known: a value or a claim
    bool used_others_ = false;

    constexpr Index value() {
        const Token first = peek();
        if (first.kind == Token::number) return constant(take_number(), first.source);
        if (accept("-")) {
            const Index inner = read(Level::sign);
            return arithmetic(ExprKind::negate, inner, absent, span(first));
        }
        if (first.is_any({"abs", "min", "max", "gcd", "lcm"}) && peek(1).is("(")) return call();
        if (first.kind != Token::word || first.is_any(linking_words))
            expected("a claim or a value");
        if (peek(1).is("'s") || first.name == absent || peek(1).kind == Token::word)
            if (const Index found = phrase(); found != absent) return found;

        const Meaning it = meaning(first);
        const Index place = next;
        take();
        if (it.field != absent) return field_node(it.field, span(first));
        if (it.alias != absent) return renamed(it.alias, span(first));
        if (it.plural) return things(it.noun, no_one, span(first));
        return add({NodeKind::operation, Type::name, first.source, absent, absent, place});
    }

    /// The same node, as another place in the text calls it.
    constexpr Index renamed(Index node, Range source) {
        Node copy = at(node);
        copy.source = source;
        copy.bracketed = true;
        return tree.nodes.push(copy);
    }

    constexpr Index thing(Person owner, Index noun, Range source) {
        Node node{NodeKind::thing, Type::number, source};
        node.noun = noun;
        for (const Possession& it : tree.possessions) {
            if (it.noun != noun || (owner >= 0 && it.owner != owner)) continue;
            node.type = at(it.node).type;
            node.fields |= at(it.node).fields;
            node.size += at(it.node).size;
            node.height = at(it.node).height > node.height ? at(it.node).height : node.height;
        }
        if (node.size == 1 && ok())
            fail(source, quote(source), " has no meaning; give it one with a line such as \"Ann's ",
                 recipe.spelling(noun), " is x.\"");
        return add_about(owner, node);
    }

    constexpr Index things(Index noun, Person except, Range source) {
        Node node{NodeKind::things, Type::list, source};
        node.noun = noun;
        return add_about(except, node);
    }

    /// The noun, if the file has just one.
    constexpr Index only_noun(const Token& pronoun) {
        for (const Possession& it : tree.possessions)
            if (it.noun != tree.possessions[0].noun)
                fail(pronoun.source, quote(pronoun.source),
                     " could be more than one thing; name it, as in 'my hat'");
        if (tree.possessions.empty())
            fail(pronoun.source, quote(pronoun.source),
                 " has no meaning, as nobody owns anything; write a line such as \"Ann's number is "
                 "x.\"");
        return ok() ? tree.possessions[0].noun : 0;
    }

    /// Who a pronoun means. `own` is for "her own", which is always the nearest subject's.
    constexpr Person person_of(const Token& word, bool own = false) {
        if (word.is_any({"i", "me", "my", "mine"})) {
            if (!setting.has_speaker)
                fail(word.source, "no agent speaks this line, so ", quote(word.source),
                     " names nobody");
            return the_speaker;
        }
        if (word.is_any({"you", "your", "yours"})) {
            if (setting.you == no_one)
                fail(word.source, "it is unclear who ", quote(word.source),
                     " is; begin the line with 'Ann to Ben:', or use a name");
            return setting.you;
        }
        const bool plural = word.is_any({"they", "their", "theirs"});
        if (plural && !own && setting.each != no_one) return setting.each;
        if (setting.subjects == 1 || (own && setting.subjects > 0)) return setting.they;
        if (setting.subjects == 0 && !plural && setting.has_speaker && tree.people.size() == 2)
            return the_hearer;
        fail(word.source, "it is unclear who ", quote(word.source),
             " is; use a name, or add 'own' for the nearest subject");
        return no_one;
    }

    /// The noun that a token names, or `absent`.
    [[nodiscard]] constexpr Index noun_at(Index ahead) const { return meaning(peek(ahead)).noun; }

    constexpr Index whole(Range source) {
        List<Index> all;
        for (Index i = 0; i < recipe.shown_fields(); ++i)
            all.push(field_node(i, recipe.fields[i].name));
        const Index node = tuple(all, source);
        at(node).value = 1;
        return node;
    }

    constexpr bool is_whole(Index node) {
        return at(node).kind == NodeKind::tuple && at(node).value == 1;
    }

    /// The items of a list, where they do not depend on who speaks.
    constexpr List<Index> items_of(Index node) {
        List<Index> items;
        const Range parts = at(node).parts;
        for (Index i = parts.begin; i < parts.end; ++i)
            items.push(static_cast<Index>(tree.parts[i]));
        if (at(node).kind != NodeKind::tuple)
            fail(at(node).source, "write the items of ", quote(at(node).source), " one by one");
        return items;
    }

    /// An item of a list, which shows the type of all.
    constexpr Index sample_of(Index node) {
        const Node it = at(node);
        if (it.kind == NodeKind::things) return thing(the_speaker, it.noun, it.source);
        if (it.kind == NodeKind::each_of) return sample_of(it.left);
        return it.kind == NodeKind::tuple && !it.parts.empty()
                   ? sample_of(static_cast<Index>(tree.parts[it.parts.begin]))
                   : node;
    }

private:
    /// A value of several words, or `absent`.
    constexpr Index phrase() {
        const Token first = peek();
        for (const Variable& variable : variables_) {
            if (!accept(variable.name)) continue;
            return add_about(bound(variable.slot),
                             {NodeKind::variable, Type::number, first.source});
        }
        if (const Index found = worded_arithmetic(); found != absent) return found;
        if (sees(attribute) == 1 && peek(1).is_any({"of", "on", "in"}) &&
            meaning(first).field == absent) {
            next += 2;
            return read(Level::atom);
        }
        if (const Index found = owned(); found != absent) return found;
        if (const Index found = pointed_at(); found != absent) return found;
        if (first.name == absent && count_in(first) >= 0)
            return constant(count_in(take()), first.source);
        return absent;
    }

    constexpr Index worded_arithmetic() {
        const Token first = peek();
        Index result = absent;
        if (const Operation* function = match_any(functions)) {
            const Index inner = read(Level::power);
            result = arithmetic(function->op, inner, absent, span(first));
        } else if (const Key place = first.key; match("last/units/ones/tens digit of")) {
            result = arithmetic(ExprKind::absolute, read(Level::power), absent, first.source);
            constexpr Key tens{"tens"};
            if (place.hash == tens.hash)
                result = arithmetic(ExprKind::floor_divide, result, constant(10, {}), span(first));
            result = arithmetic(ExprKind::remainder, result, constant(10, {}), span(first));
        } else if (match("square/cube/squares/cubes of")) {
            const Index exponent =
                constant(first.is_any({"square", "squares"}) ? 2 : 3, first.source);
            const Index inner = first.is_any({"square", "cube"}) ? read(Level::power) : numbers();
            if (at(inner).type == Type::list)
                return add({NodeKind::each_of, Type::list, span(first), inner, exponent, 0,
                            ExprKind::power});
            result = arithmetic(ExprKind::power, inner, exponent, span(first));
        } else if (match("twice")) {
            const Index inner = read(Level::power);
            result = arithmetic(ExprKind::multiply, constant(2, first.source), inner, span(first));
        } else if (const Operation* fold = match_any(folds)) {
            const Index items = numbers();
            result = add({NodeKind::fold, Type::number, span(first), items, absent, 0, fold->op});
        }
        if (result != absent &&
            peek().is_any({"+", "-", "*", "/", "%", "div", "plus", "minus", "times"}))
            fail(peek().source, "it is unclear whether ", quote(peek().source), " belongs inside ",
                 quote(at(result).source),
                 "; put brackets around that, or around its last item and what follows");
        return result;
    }

    constexpr Index numbers() {
        const Index items = list();
        if (ok() && at(items).kind == NodeKind::tuple)
            for (const List<Index> all = items_of(items); const Index item : all)
                as_number(sample_of(item));
        else if (ok())
            as_number(sample_of(items));
        return items;
    }

    /// "Ann's hat", "my own hat", "mine", "the others' hats", "our hats".
    constexpr Index owned() {
        const Token first = peek();
        const Index start = next;
        if (match("each/one other/another 's") || match("others/else 's") ||
            match("everyone/everybody else 's") || match("other 's")) {
            const Person self = setting.subjects > 0
                                    ? setting.they
                                    : person_of(Token{Token::word, first.source, "my"});
            if (noun_at(0) == absent)
                expected("a thing that they have, as in \"the others' hats\"");
            const Index noun = meaning(take()).noun;
            const Index all = things(noun, self, span(first));
            if (!first.is("other") || tokens[next - 1].name != noun) return all;
            if (tree.people.size() != 2)
                fail(span(first), "there is more than one other; write \"the others'\", or a name");
            Node one = at(thing(the_speaker, noun, span(first)));
            return add({NodeKind::fold,
                        one.type,
                        one.source,
                        all,
                        absent,
                        0,
                        ExprKind::minimum,
                        {},
                        {},
                        {},
                        absent,
                        one.fields});
        }
        if (match("everyone/everybody 's") || match("our/both two/three?") ||
            match("all of? our?")) {
            if (meaning(peek()).plural || (noun_at(0) != absent && tokens[next - 1].is("'s")))
                return things(meaning(take()).noun, no_one, span(first));
            next = start;
        }
        if (first.is_free({"mine", "yours", "hers", "theirs"}) ||
            (first.is_free({"my", "your", "his", "her", "their"}) && peek(1).is("own") &&
             noun_at(2) == absent)) {
            const bool own = peek(1).is("own");
            next += own ? 2 : 1;
            return thing(person_of(first, own), only_noun(first), first.source);
        }
        const bool pronoun = first.is_any({"my", "your", "his", "her", "their"}) &&
                             sees("my/your/his/her/their") == 1;
        if (!pronoun && !peek(1).is("'s")) return absent;
        next += pronoun ? 1 : 2;
        const bool own = accept("own");
        if (noun_at(0) == absent && peek().is_free({"birthday", "secret"}))
            return take(), whole(span(first));
        if (!pronoun && !is_person(first)) unknown(first.source, "");
        if (noun_at(0) == absent && ok())
            fail({first.source.begin, peek().source.end},
                 quote({first.source.begin, peek().source.end}),
                 " has no meaning; give it one with a line such as \"Ann's ", text(peek().source),
                 " is x.\"");
        const Index noun = meaning(take()).noun;
        if (sees(attribute) == 1 && peek().name == absent) take();  // "my hat colour"
        return thing(pronoun ? person_of(first, own) : Person{first.name}, noun, span(first));
    }

    /// "the answer", "the two numbers", "it", "the other two".
    constexpr Index pointed_at() {
        const Token first = peek();
        if (setting.others != absent && (match("others") || match("other two/three/four/ones"))) {
            if (meaning(peek()).plural) take();
            used_others_ = true;
            return renamed(setting.others, span(first));
        }
        if (first.is("other") && meaning(peek(1)).plural &&
            (setting.subjects > 0 || setting.has_speaker)) {
            take();
            return things(meaning(take()).noun, setting.subjects > 0 ? setting.they : the_speaker,
                          span(first));
        }
        const bool counted_list = first.name == absent &&
                                  (count_in(first) > 1 || first.is_any({"our", "both"})) &&
                                  (meaning(peek(1)).plural || peek(1).is("numbers"));
        if (counted_list) return take(), renamed(read(Level::atom), span(first));
        if (first.is_free(whole_world)) return take(), whole(span(first));
        if (first.is_free({"number"}) && recipe.fields.size() == 1)
            return take(), field_node(0, span(first));
        if (!first.is_free({"it", "them"})) return absent;
        take();
        if (topic_ == absent || is_whole(topic_))
            return recipe.fields.size() == 1 ? field_node(0, first.source) : whole(first.source);
        if (at(topic_).type == Type::truth ||
            (at(topic_).open && at(topic_).source.begin < tokens[0].source.begin))
            fail(first.source, "it is unclear what ", quote(first.source),
                 " is; name it, as in 'my number' or \"Ann's number\"");
        return at(topic_).open ? topic_ : renamed(topic_, at(topic_).source);
    }

    constexpr Index call() {
        const Token first = take();
        take();
        Index result = number();
        if (first.is("abs")) {
            result = arithmetic(ExprKind::absolute, result, absent, {});
        } else {
            const ExprKind op = first.is("min")   ? ExprKind::minimum
                                : first.is("max") ? ExprKind::maximum
                                : first.is("gcd") ? ExprKind::gcd
                                                  : ExprKind::lcm;
            expect(",", ",");
            do {
                const Index other = number();
                result = arithmetic(op, result, other, span(first));
            } while (accept(","));
        }
        expect(")", ")");
        at(result).source = span(first);
        return result;
    }
};

}  // namespace cheryl::detail::file
