// From the tree's claims to a script's. All that is plain in one becomes a single clue.
#pragma once

#include <cheryl/file/expand_values.hpp>

namespace cheryl::detail::file {

class ClaimExpander : public ValueExpander {
public:
    constexpr explicit ClaimExpander(Tree& tree) : ValueExpander{tree} {}

protected:
    constexpr Index claim(Index number) {
        const Node& node = tree_.nodes[number];
        if (!recipe_.ok()) return absent;
        if (node.kind == NodeKind::quotation)
            return quotation(tree_.statements[static_cast<Index>(node.value)]);
        if (node.plain) return add_claim({ClaimKind::fact, absent, clue(expr(number), number)});
        switch (node.kind) {
            case NodeKind::operation: return connective(node);
            case NodeKind::knowledge: return knowledge(node);
            case NodeKind::past: return past(node);
            case NodeKind::echo:
                return cast_as({person(node.value, node.source), no_one, cast_.member}, node.left);
            default:
                return in_crowd() && node.kind == NodeKind::people ? headcount(node)
                                                                   : counted(node);
        }
    }

    /// One expression is one clue, however often it is named. So is one field.
    constexpr Index clue(Index made, Index node = absent) {
        const Expr it = recipe_.exprs[made];
        const Index key =
            it.kind == ExprKind::field ? static_cast<Index>(it.value) : limit::fields + made;
        while (clues_.size() <= key) clues_.push(absent);
        if (clues_[key] != absent) return clues_[key];
        recipe_.readings.push(made);
        const bool as_written =
            node != absent && (it.kind != ExprKind::field || !tree_.nodes[node].open);
        return clues_[key] = recipe_.clues.push({as_written ? words_for(node) : it.source, true,
                                                 it.type == Type::truth, it.total});
    }

    /// The clues of a value, or of a list of them.
    constexpr void clues(Index node, List<Index>& out) {
        List<Index> all;
        items(node, all);
        for (const Index item : all)
            out.push(clue(item, tree_.nodes[node].type == Type::list ? absent : node));
    }

    constexpr Index agent(Person who, Range source) {
        const Person found = person(who, source);
        if (in_crowd() && found != cast_.member) singles_out(source);
        if (in_crowd() || !recipe_.ok()) return 0;
        const Index number = tree_.meanings[static_cast<Index>(found)].agent;
        if (number == absent)
            fail(source, quoted(recipe_.spelling(static_cast<Index>(found))),
                 " is no agent, and so neither knows nor fails to; tell them something, or "
                 "nothing, before the first step");
        return number;
    }

    constexpr void spend(Index count) {
        if ((spent_ += count * rounds_) > limit::claims)
            fail(line_, "more than the limit of ", limit::claims, " claims and clues");
    }

    constexpr Index add_claim(const Script::Claim& it) {
        spend(1 + (it.kind == ClaimKind::count ? 0 : it.group.size() - (it.group.empty() ? 0 : 1)));
        return recipe_.claims.push(it);
    }

    constexpr Index cast_as(Cast others, Index node) {
        std::swap(cast_, others);
        const Index made = claim(node);
        std::swap(cast_, others);
        return made;
    }

    Range line_{};
    std::uint64_t rounds_ = 1;  // how often the line runs
    bool has_last_step_ = false;
    bool past_is_recent_ = false;

private:
    constexpr Index join(ClaimKind kind, Index left, Index right = absent) {
        return add_claim({kind, absent, absent, left, right});
    }

    constexpr Index all_joined(ClaimKind kind, const List<Index>& parts) {
        if (parts.empty()) return count_of(parts, kind == ClaimKind::both ? 0 : 1, absent);
        return balanced(parts, {0, parts.size()},
                        [&](Index a, Index b) { return join(kind, a, b); });
    }

    constexpr Index count_of(const List<Index>& parts, Index least, Index most) {
        return add_claim({ClaimKind::count,
                          absent,
                          absent,
                          absent,
                          absent,
                          recipe_.enrol(parts),
                          {},
                          least,
                          most});
    }

    constexpr Index connective(const Node& node) {
        List<Index> sides;
        sides.push(claim(node.left));
        if (node.op == ExprKind::negation) return join(ClaimKind::negation, sides[0]);
        sides.push(claim(node.right));
        if (node.op == ExprKind::unequal) return count_of(sides, 1, 1);
        if (node.op == ExprKind::equal) return join(ClaimKind::negation, count_of(sides, 1, 1));
        return join(node.op == ExprKind::both     ? ClaimKind::both
                    : node.op == ExprKind::either ? ClaimKind::either
                                                  : ClaimKind::implies,
                    sides[0], sides[1]);
    }

    constexpr Index knowledge(const Node& node) {
        Script::Claim it{node.knowing};
        List<Index> group;
        for (Index i = node.parts.begin; i < node.parts.end; ++i)
            group.push(in_crowd() ? 0 : agent(tree_.parts[i], node.source));
        if (in_crowd() && !group.empty()) group.push(recipe_.onlooker);
        if (group.empty()) it.agent = agent(node.value, node.source);
        it.group = recipe_.enrol(group);
        if (node.knowing != ClaimKind::knows_value) {
            it.left = node.left == absent ? absent : claim(node.left);
            return add_claim(it);
        }
        List<Index> parts;
        clues(node.left, parts);
        for (Index i = 0; i < parts.size(); ++i) it.clue = parts[i], parts[i] = add_claim(it);
        return all_joined(ClaimKind::both, parts);
    }

    /// A tense covers all that is inside it.
    constexpr Index past(const Node& node) {
        const bool recent = node.knowing == ClaimKind::just_before;
        if (recent && (!has_last_step_ || tense_ == ClaimKind::at_first))
            fail(node.source,
                 has_last_step_
                     ? "'before you said that' cannot stand inside a claim about the start"
                     : "nothing has been said before this line; write \"I didn't know\" or \"I "
                       "don't know\"");
        if (tense_ != ClaimKind::fact) return claim(node.left);
        tense_ = node.knowing;
        const Index inner = claim(node.left);
        tense_ = ClaimKind::fact;
        return join(past_is_recent_ ? ClaimKind::just_before : node.knowing, inner);
    }

    constexpr Index quotation(const Statement& said) {
        if (in_crowd() && said.kind == StepKind::says) return singles_out(line_), absent;
        List<Index> parts;
        for (Index i = said.who.begin; i < said.who.end || parts.empty(); ++i)
            parts.push(
                cast_as({said.who.empty() ? no_one : tree_.parts[i], said.hearer}, said.node));
        return all_joined(ClaimKind::both, parts);
    }

    /// "All", "some" and "none" are chains, which explanations can follow to the one that decides.
    constexpr Index counted(const Node& node) {
        const Quantity wanted = node.quantity;
        List<Index> parts;
        each_instance(node, [&](Index inner, Index filter) {
            const Index fits = filter == absent ? absent : claim(filter);
            const Index holds = claim(inner);
            parts.push(filter == absent
                           ? holds
                           : join(wanted.all ? ClaimKind::implies : ClaimKind::both, fits, holds));
        });
        if (wanted.all) return all_joined(ClaimKind::both, parts);
        if (wanted.most == 0)
            return join(ClaimKind::negation, all_joined(ClaimKind::either, parts));
        if (wanted.least == 1 && wanted.most == absent) return all_joined(ClaimKind::either, parts);
        return count_of(parts, wanted.least, wanted.most);
    }

    constexpr Index headcount(const Node& node) {
        if (node.quantity.except != no_one) singles_out(node.source);
        const Person outer = cast_.member;
        Index inner = absent;
        binding(node, cast_.member = a_member + ++members_, [&] {
            const Index fits = node.right == absent ? absent : claim(node.right);
            inner = claim(node.left);
            if (node.quantity.all) inner = join(ClaimKind::negation, inner);
            if (fits != absent) inner = join(ClaimKind::both, fits, inner);
        });
        cast_.member = outer;
        const Quantity wanted = node.quantity.all ? Quantity{0, 0} : node.quantity;
        return add_claim({ClaimKind::headcount,
                          absent,
                          absent,
                          inner,
                          absent,
                          {},
                          {},
                          wanted.least,
                          wanted.most});
    }

    /// A clue's name is the file's own words, with names in place of pronouns.
    constexpr Range words_for(Index node) {
        if (!tree_.nodes[node].open) return tree_.nodes[node].source;
        return recipe_.store(spelled_out(node).view());
    }

    constexpr String spelled_out(Index number) {
        const Node& node = tree_.nodes[number];
        if (node.kind == NodeKind::variable) return String::of(person(node.value, node.source));
        if (node.kind == NodeKind::thing)
            return String::of(owner_of(node), in_crowd() ? " " : "'s ",
                              recipe_.spelling(node.noun));
        if (!node.open || node.kind != NodeKind::operation)
            return String::of(recipe_.words(node.source));
        const auto side = [&](Index inner) {
            const bool bracketed =
                tree_.nodes[inner].bracketed && tree_.nodes[inner].right != absent;
            return String::of(bracketed ? "(" : "", spelled_out(inner), bracketed ? ")" : "");
        };
        switch (node.op) {
            case ExprKind::face:
            case ExprKind::card: return side(node.left);
            case ExprKind::within:
                return String::of(owner_of(tree_.nodes[tree_.nodes[node.right].left]), " holds ",
                                  side(node.left));
            case ExprKind::negation: return String::of("it is false that ", side(node.left));
            default: break;
        }
        const std::string_view sign = sign_of(node.op);
        if (sign.empty()) return String::of(recipe_.words(node.source));
        if (node.right == absent) return String::of(side(node.left), sign);
        return String::of(side(node.left), sign, side(node.right));
    }

    constexpr std::string_view owner_of(const Node& thing) {
        return in_crowd() || !recipe_.ok()
                   ? "their own"
                   : recipe_.spelling(static_cast<Index>(person(thing.value, thing.source)));
    }

    static constexpr std::string_view sign_of(ExprKind op) {
        switch (op) {
            case ExprKind::add: return " + ";
            case ExprKind::subtract: return " - ";
            case ExprKind::multiply: return " * ";
            case ExprKind::remainder: return " % ";
            case ExprKind::equal:
            case ExprKind::spells: return " is ";
            case ExprKind::unequal: return " is not ";
            case ExprKind::less: return " < ";
            case ExprKind::at_most: return " <= ";
            case ExprKind::both: return " and ";
            case ExprKind::either: return " or ";
            case ExprKind::multiple: return " is a multiple of ";
            case ExprKind::even: return " is even";
            case ExprKind::odd: return " is odd";
            case ExprKind::prime: return " is prime";
            default: return "";
        }
    }

    List<Index> clues_;  // for each field, and then for each expression
    std::uint64_t spent_ = 0;
    ClaimKind tense_ = ClaimKind::fact;
    Person members_ = 0;
};

}  // namespace cheryl::detail::file
