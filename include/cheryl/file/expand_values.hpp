// From the tree's plain nodes to expressions, with each pronoun, count and range written out.
#pragma once

#include <cheryl/file/tree.hpp>
#include <cheryl/recipe/evaluate.hpp>

namespace cheryl::detail::file {

class ValueExpander {
public:
    constexpr explicit ValueExpander(Tree& tree)
        : tree_{tree}, recipe_{tree.recipe}, made_(tree.nodes.size()) {}

    constexpr Index expr(Index number) {
        const Node& node = tree_.nodes[number];
        if (made_[number] != 0) return made_[number] - 1;
        if (!recipe_.ok()) return add({});
        const Index made = expand(node);
        if (!node.open) made_[number] = made + 1;
        return made;
    }

    /// The expressions of a list, or the one of a single value.
    constexpr void items(Index number, List<Index>& out) {
        const Node& node = tree_.nodes[number];
        if (node.kind == NodeKind::tuple) {
            for (Index i = node.parts.begin; i < node.parts.end; ++i) items(part(i), out);
        } else if (node.kind == NodeKind::things) {
            if (in_crowd()) return singles_out(node.source);
            for (const Possession& it : tree_.possessions)
                if (it.noun == node.noun && it.owner != person(node.value, node.source))
                    out.push(expr(it.node));
        } else if (node.kind == NodeKind::each_of) {
            const Index begin = out.size();
            items(node.left, out);
            for (Index i = begin; i < out.size(); ++i)
                out[i] = apply(node.op, as_number(out[i]), expr(node.right), node.source);
        } else {
            out.push(expr(number));
        }
    }

protected:
    // A crowd's members have no names. These stand for one of them, and for all who have a value.
    static constexpr Person a_member = Person{1} << 40;
    static constexpr Person those_with = Person{1} << 41;

    /// Who the pronouns are now.
    struct Cast {
        Person speaker = no_one;
        Person hearer = no_one;
        Person member = no_one;  // the one whose value is in the world
        List<Number> bindings{};
    };

    [[nodiscard]] constexpr bool in_crowd() const { return recipe_.crowd != absent; }
    [[nodiscard]] constexpr Index part(Index place) const {
        return static_cast<Index>(tree_.parts[place]);
    }
    constexpr void fail(Range source, const auto&... cause) {
        tree_.fail(source, String::of(cause...));
    }
    [[nodiscard]] constexpr String quote(Range source) const {
        return quoted(recipe_.words(source));
    }

    constexpr void singles_out(Range source) {
        fail(source, quote(source),
             " would single out one member of the crowd; the nearest forms use 'someone', "
             "'nobody', 'everyone' or 'exactly 3'");
    }

    constexpr Number person(Person who, Range source) {
        if (who >= 0 || who == no_one) return who;
        if (who == the_speaker) return cast_.speaker;
        if (who == the_hearer)
            return cast_.hearer != no_one
                       ? cast_.hearer
                       : tree_.people[tree_.people[0] == cast_.speaker ? tree_.people.size() - 1
                                                                       : 0];
        if (bound(0) - who < cast_.bindings.size())
            return cast_.bindings[static_cast<Index>(bound(0) - who)];
        return fail(source, "it is unclear who is meant by ", quote(source)), no_one;
    }

    /// Calls `use` with a node's variable set to a value.
    constexpr void binding(const Node& node, Number value, const auto& use) {
        const auto slot = static_cast<Index>(bound(0) - node.value);
        while (cast_.bindings.size() <= slot) cast_.bindings.push(no_one);
        cast_.bindings[slot] = value;
        use();
        cast_.bindings.shrink_to(slot);
    }

    /// Calls `use(claim, filter)` for each claim that a node counts.
    constexpr void each_instance(const Node& node, const auto& use) {
        const auto once = [&] { use(node.left, node.right); };
        if (node.kind == NodeKind::span) {
            const Number low = fixed(part(node.parts.begin));
            const Number high = fixed(part(node.parts.begin + 1));
            if (high >= low &&
                static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) >= limit::span)
                return fail(node.source, "more than the limit of ", limit::span,
                            " numbers in a range");
            for (Number i = 0; high >= low && i <= high - low && recipe_.ok(); ++i)
                binding(node, low + i, once);
            return;
        }
        for (Index i = node.parts.begin; i < node.parts.end && recipe_.ok(); ++i) {
            if (node.kind == NodeKind::count)
                use(part(i), absent);
            else if (const Person who = person(tree_.parts[i], node.source);
                     who != person(node.quantity.except, node.source))
                binding(node, who, once);
        }
    }

    /// Joins some parts in a tree of little depth.
    static constexpr Index balanced(const List<Index>& parts, Range some, const auto& join) {
        if (some.size() == 1) return parts[some.begin];
        const Index middle = some.begin + (some.size() + 1) / 2;
        const Index left = balanced(parts, {some.begin, middle}, join);
        return join(left, balanced(parts, {middle, some.end}, join));
    }

    /// Clang takes a step for each case that a switch passes, so the order in `Evaluator` shows.
    static constexpr Index steps_of(ExprKind kind) {
        if (kind <= ExprKind::field) return 3;
        if (kind <= ExprKind::multiply) return 12;
        if (kind >= ExprKind::equal && kind <= ExprKind::at_most) return 16;
        if (kind >= ExprKind::both && kind <= ExprKind::implies) return 8;
        if (kind < ExprKind::divide) return 30;
        return kind < ExprKind::power || kind == ExprKind::prime ? 50 : 250;
    }

    constexpr Index add(Expr it) {
        it.steps = steps_of(it.kind);
        it.cost = it.kind >= ExprKind::power ? 20 : it.kind >= ExprKind::divide ? 4 : 1;
        it.total = it.kind <= ExprKind::field ||
                   (it.kind >= ExprKind::equal && it.kind <= ExprKind::implies) ||
                   it.kind >= ExprKind::square;
        if (it.kind == ExprKind::field) it.fields = std::uint64_t{1} << it.value;
        if (it.kind == ExprKind::prime) it.cost = 1, it.has_prime = true;  // it counts its own
        for (const Index inner : {it.left, it.right}) {
            if (inner == absent) continue;
            it.cost += recipe_.exprs[inner].cost;
            it.steps += recipe_.exprs[inner].steps;
            it.has_prime = it.has_prime || recipe_.exprs[inner].has_prime;
            it.fields |= recipe_.exprs[inner].fields;
            it.total = it.total && recipe_.exprs[inner].total;
        }
        if (recipe_.exprs.size() > tree_.nodes.size() + limit::parts ||
            it.cost > 100 * limit::parts)
            it.cost = 1, fail(it.source, "more than the limit of ", limit::parts,
                              " parts, when it is written out");
        return recipe_.exprs.push(it);
    }

    constexpr Index constant(Number value, Type type = Type::number) {
        return add({ExprKind::constant, type, absent, absent, value});
    }
    constexpr Index field(Index number) {
        return add({ExprKind::field, recipe_.fields[number].type, absent, absent, number,
                    recipe_.fields[number].name});
    }
    constexpr Index apply(ExprKind kind, Index left, Index right, Range source = {},
                          Type type = Type::number) {
        return add({kind, type, left, right, 0, source});
    }
    constexpr Index test(ExprKind kind, Index left, Index right, Range source = {}) {
        return apply(kind, left, right, source, Type::truth);
    }

    /// `empty` is the value of no parts.
    constexpr Index fold(ExprKind kind, const List<Index>& parts, Number empty, Type type,
                         Range source = {}) {
        if (parts.empty()) return constant(empty, type);
        return balanced(parts, {0, parts.size()},
                        [&](Index a, Index b) { return apply(kind, a, b, source, type); });
    }

    /// In a crowd, the word whose tally is a field, and whether the member has it.
    [[nodiscard]] constexpr Index value_tallied_by(Index tally) const {
        Index word = 0;
        while (tree_.meanings[word].field != tally) ++word;
        return word;
    }
    constexpr Index member_has(Index tally) {
        return test(ExprKind::equal, field(recipe_.crowd),
                    constant(value_tallied_by(tally), Type::word));
    }

    Tree& tree_;
    Recipe& recipe_;
    Cast cast_;

private:
    constexpr Index expand(const Node& node) {
        switch (node.kind) {
            case NodeKind::variable: return constant(person(node.value, node.source));
            case NodeKind::thing: return thing(node);
            case NodeKind::fold: return folded_list(node);
            case NodeKind::count:
            case NodeKind::people:
            case NodeKind::span:
                return in_crowd() && node.kind == NodeKind::people ? tally(node) : counted(node);
            default: break;
        }
        const Index left = node.left == absent ? absent : expr(node.left);
        const Index right = node.right == absent ? absent : expr(node.right);
        return add({node.op, node.type, left, right, node.value, node.source});
    }

    constexpr Index thing(const Node& node) {
        const Person owner = person(node.value, node.source);
        if (owner >= those_with) return constant(owner - those_with, Type::word);
        if (in_crowd() && owner != cast_.member) singles_out(node.source);
        const Index found = tree_.possession(in_crowd() ? no_one : owner, node.noun);
        if (found != absent && recipe_.ok()) return expr(found);
        if (recipe_.ok())
            fail(node.source, quoted(recipe_.spelling(static_cast<Index>(owner))), " has no ",
                 recipe_.spelling(node.noun));
        return add({});
    }

    constexpr Index as_number(Index it) {
        return recipe_.exprs[it].type == Type::word ? apply(ExprKind::face, it, absent) : it;
    }

    constexpr Index folded_list(const Node& node) {
        List<Index> all;
        items(node.left, all);
        if (node.type == Type::truth) {
            List<Index> pairs;
            for (Index i = 1; i < all.size() && recipe_.ok(); ++i)
                for (Index j = 0; j < (node.op == ExprKind::equal ? 1 : i); ++j)
                    pairs.push(test(node.op, all[j], all[i], node.source));
            return fold(ExprKind::both, pairs, 1, Type::truth, node.source);
        }
        if (all.empty() || (node.op == ExprKind::subtract && all.size() != 2))
            return fail(node.source, quote(node.source),
                        all.empty() ? " has no values" : " needs exactly two values"),
                   add({});
        for (Index i = 0; i < all.size() && node.type == Type::number; ++i)
            all[i] = as_number(all[i]);
        const Index result = fold(node.op, all, 0, node.type, node.source);
        return node.op == ExprKind::subtract
                   ? apply(ExprKind::absolute, result, absent, node.source)
                   : result;
    }

    /// A number that is the same in every world.
    constexpr Number fixed(Index number) {
        const Index made = expr(number);
        Evaluator evaluator{recipe_};
        if (recipe_.exprs[made].fields != 0)
            fail(tree_.nodes[number].source, "the ends of this range must not depend on the world");
        const Number value = recipe_.ok() ? evaluator.value(made, nullptr) : 0;
        if (evaluator.trouble != Evaluator::Trouble::none)
            fail(tree_.nodes[number].source, quote(tree_.nodes[number].source),
                 " cannot be worked out");
        return value;
    }

    /// What is counted of one instance. For "all", that is whether it is no exception.
    constexpr Index instance(const Node& node, Index claim, Index filter) {
        if (filter == absent) return expr(claim);
        const Index fits = expr(filter);
        return test(node.quantity.all ? ExprKind::implies : ExprKind::both, fits, expr(claim));
    }

    constexpr Index counted(const Node& node) {
        List<Index> parts;
        each_instance(
            node, [&](Index claim, Index filter) { parts.push(instance(node, claim, filter)); });
        const Quantity wanted = node.quantity;
        if (node.type == Type::truth && wanted.all)
            return fold(ExprKind::both, parts, 1, Type::truth, node.source);
        if (node.type == Type::truth && wanted.least == 1 && wanted.most == absent)
            return fold(ExprKind::either, parts, 0, Type::truth, node.source);
        return in_bounds(node, wanted, fold(ExprKind::add, parts, 0, Type::number, node.source));
    }

    constexpr Index in_bounds(const Node& node, Quantity wanted, Index count) {
        if (node.type == Type::number) return apply(ExprKind::add, count, constant(0), node.source);
        if (wanted.least == wanted.most)
            return test(ExprKind::equal, count, constant(wanted.least), node.source);
        return wanted.most == absent
                   ? test(ExprKind::at_most, constant(wanted.least), count, node.source)
                   : test(ExprKind::at_most, count, constant(wanted.most), node.source);
    }

    /// In a crowd, each value counts as often as its field says. "All" counts the exceptions.
    constexpr Index tally(const Node& node) {
        const Person except = person(node.quantity.except, node.source);
        if (except != no_one && except != cast_.member) singles_out(node.source);
        List<Index> terms;
        for (Index value = 0; value < recipe_.crowd; ++value) {
            binding(node, those_with + value_tallied_by(value), [&] {
                const Index holds = instance(node, node.left, node.right);
                const Index many = except == no_one
                                       ? field(value)
                                       : apply(ExprKind::subtract, field(value), member_has(value));
                terms.push(
                    apply(ExprKind::multiply, many,
                          node.quantity.all ? test(ExprKind::negation, holds, absent) : holds));
            });
        }
        return in_bounds(node, node.quantity.all ? Quantity{0, 0} : node.quantity,
                         fold(ExprKind::add, terms, 0, Type::number));
    }

    List<Index> made_;  // for each node without pronouns, 1 more than its expression, or 0
};

}  // namespace cheryl::detail::file
