// From a syntax tree to a recipe: a script, and a recipe for the worlds.
#pragma once

#include <cheryl/file/expand_claims.hpp>
#include <cheryl/file/loose_fields.hpp>
#include <cheryl/file/parser.hpp>
#include <cheryl/file/variation.hpp>

#include <string_view>
#include <utility>

namespace cheryl::detail::file {

class Expander : ClaimExpander {
public:
    constexpr Expander(Tree& tree, Variation variation)
        : ClaimExpander{tree}, variation_{variation} {}

    constexpr void run() {
        recipe_.last_world_line = recipe_.rules.back().source;
        List<Index> lifted;
        for (Index i = 0; i < recipe_.rules.size() && variation_.kind >= Kind::unbounded; ++i)
            if (variation_.is(variation_.kind, recipe_.rules[i].source.begin) &&
                is_cut_off(tree_, recipe_.rules[i]))
                lifted.push(i);
        for (Index i = 0; i < recipe_.operands.size(); ++i)
            recipe_.operands[i] = expr(recipe_.operands[i]);
        if (in_crowd()) set_up_crowd();
        List<Index> searched;
        if (tree_.search != absent) searched.push(expr(tree_.search));
        for (const Index rule : lifted) lift_bound(recipe_.rules[rule], searched);
        if (!searched.empty()) recipe_.focus = clue(fold(ExprKind::both, searched, 1, Type::truth));
        for (const Recipe::Rule& rule : recipe_.rules)
            if (rule.is_endless() && recipe_.laws.empty()) state_laws(rule.source);
        statements({0, tree_.statements.size()});
        for (Index i = 0; i < recipe_.stated.size(); ++i) answer(recipe_.stated[i]);
        bool loops = false;
        for (const Statement& it : tree_.statements) loops = loops || it.kind == StepKind::until;
        if (recipe_.rounds != absent && !loops && !tree_.statements.empty())
            fail(recipe_.rounds_source, "there is no 'Repeat until' to count the rounds of");
        if (recipe_.ok()) warn_of_loose_fields(tree_);
    }

private:
    using Kind = Variation::Kind;

    /// Without its bound, the range is what is searched.
    constexpr void lift_bound(Recipe::Rule& rule, List<Index>& searched) {
        const Index high = recipe_.operands[rule.items.begin + 1];
        rule.items.begin = recipe_.operands.push(recipe_.operands[rule.items.begin]);
        if (variation_.kind == Kind::unbounded) {
            searched.push(test(ExprKind::at_most, field(rule.field), high));
            recipe_.searched = rule.source;
        } else {
            recipe_.operands.push(doubled(high));
        }
        rule.items.end = recipe_.operands.size();
    }

    /// "200 - x", for "100 - x".
    constexpr Index doubled(Index bound) {
        const Expr it = recipe_.exprs[bound];
        return it.left == absent ? apply(ExprKind::multiply, constant(2), bound, it.source)
                                 : apply(it.kind, doubled(it.left), it.right, it.source);
    }

    /// Drops the rows in which no member has the member's value, shows the reader one row of each
    /// tally, and adds the onlooker, who sees just the tally.
    constexpr void set_up_crowd() {
        List<Index> terms;
        List<Index> first_of_tally;
        Index earlier = constant(0);
        recipe_.onlooker = recipe_.agents.push(recipe_.store("the crowd"));
        for (Index value = 0; value < recipe_.crowd; ++value) {
            terms.push(apply(ExprKind::multiply, field(value), member_has(value)));
            first_of_tally.push(test(ExprKind::implies, member_has(value),
                                     test(ExprKind::equal, earlier, constant(0))));
            earlier = apply(ExprKind::add, earlier, field(value));
            if (value > 0) recipe_.tellings.push({recipe_.onlooker, clue(field(value))});
        }
        recipe_.headcount = fold(ExprKind::add, terms, 0, Type::number);
        const Index some =
            recipe_.operands.push(test(ExprKind::less, constant(0), recipe_.headcount));
        recipe_.rules.push({Recipe::Rule::given, 0, 0, {some, some + 1}, recipe_.last_world_line});
        recipe_.focus = clue(fold(ExprKind::both, first_of_tally, 1, Type::truth));
    }

    /// With no end of worlds, the recipe cannot be followed. It becomes facts that they obey.
    constexpr void state_laws(Range endless_line) {
        if (recipe_.focus == absent)
            fail(endless_line,
                 "a range with no end needs a line such as 'Search: x <= 100.', which says what "
                 "worlds to look at");
        for (const Recipe::Rule& rule : recipe_.rules) {
            List<Index> choices;
            for (Index i = rule.items.begin; i < rule.items.end && rule.kind != Recipe::Rule::rows;
                 ++i) {
                const Index operand = recipe_.operands[i];
                if (rule.kind == Recipe::Rule::given)
                    recipe_.laws.push(operand);
                else if (rule.kind == Recipe::Rule::choice)
                    choices.push(test(ExprKind::equal, field(rule.field), operand));
                else if (i == rule.items.begin)
                    recipe_.laws.push(test(ExprKind::at_most, operand, field(rule.field)));
                else
                    recipe_.laws.push(test(ExprKind::at_most, field(rule.field), operand));
            }
            if (!choices.empty())
                recipe_.laws.push(fold(ExprKind::either, choices, 0, Type::truth));
        }
    }

    constexpr void statements(Range lines) {
        for (Index i = lines.begin; i < lines.end && recipe_.ok(); i = tree_.statements[i].end) {
            Statement it = tree_.statements[i];
            if (variation_.is(Kind::dropped, i)) continue;
            if (variation_.is(Kind::merely_true, i)) it.kind = StepKind::announce;
            it.meanwhile = it.meanwhile || variation_.is(Kind::one_breath, i);
            past_is_recent_ = variation_.is(Kind::recent_past, i);
            line_ = it.source;
            cast_ = {};
            if (it.kind == StepKind::repeat || it.kind == StepKind::until) {
                const Index loop =
                    add_step({it.kind, absent, it.node == absent ? absent : claim(it.node), absent,
                              it.times});
                const std::uint64_t outer =
                    std::exchange(rounds_, rounds_ * (it.times > 0 ? it.times : 1));
                statements({i + 1, it.end});
                rounds_ = outer;
                recipe_.steps[loop].end = recipe_.steps.size();
            } else if (it.kind == StepKind::check) {
                add_step({it.kind, absent, claim(it.node)});
            } else {
                variation_.is(Kind::split, i) ? split(it, it.node) : line(it);
            }
        }
    }

    constexpr void split(Statement it, Index node) {
        if (!is_conjunction(tree_.nodes[it.node = node])) return line(it);
        split(it, tree_.nodes[node].left);
        split(it, tree_.nodes[node].right);
    }

    /// Every line is a `together`, which a "Meanwhile" line goes on with.
    constexpr void line(const Statement& it) {
        if (it.is_step && !it.meanwhile) moment_ = add_step({StepKind::together});
        if (it.who.empty()) add_step({it.kind, absent, claim(it.node)});
        for (Index i = it.who.begin; i < it.who.end && recipe_.ok(); ++i) {
            cast_ = {in_crowd() && it.kind != StepKind::announce ? a_member : tree_.parts[i],
                     it.hearer, a_member};
            if (it.kind == StepKind::learns || it.kind == StepKind::reveals) {
                tell(it, agent(the_speaker, it.source));
            } else {
                add_step({it.kind,
                          it.kind == StepKind::says ? agent(the_speaker, it.source) : absent,
                          claim(it.node)});
            }
        }
        if (it.is_step) recipe_.steps[moment_].end = recipe_.steps.size();
        has_last_step_ = has_last_step_ || it.is_step;
    }

    constexpr void tell(const Statement& it, Index who) {
        if (in_crowd() && it.kind == StepKind::reveals) return singles_out(it.source);
        const Range parts = tree_.nodes[it.node].parts;
        if (parts.empty() && it.is_step) add_step({it.kind, who});
        for (Index i = parts.begin; i < parts.end && recipe_.ok(); ++i) {
            const Node& node = tree_.nodes[part(i)];
            if (!node.plain || (it.kind == StepKind::reveals && node.type == Type::truth)) {
                const Index news = claim(part(i));
                add_step({it.kind, who,
                          it.kind == StepKind::learns
                              ? news
                              : add_claim({ClaimKind::knows_whether, who, absent, news})});
                continue;
            }
            List<Index> all;
            in_crowd() && node.kind == NodeKind::things&& node.value == the_speaker
                ? tally_of_others(all)
                : clues(part(i), all);
            for (const Index found : all) {
                spend(1);
                if (!it.is_step)
                    recipe_.tellings.push({who, found});
                else if (it.kind == StepKind::learns)
                    add_step({it.kind, who, absent, found});
                else
                    add_step({it.kind, who, add_claim({ClaimKind::knows_value, who, found})});
            }
        }
    }

    /// What a member of a crowd sees. The size is known, so one value need not be counted.
    constexpr void tally_of_others(List<Index>& out) {
        for (Index value = 1; value < recipe_.crowd; ++value) {
            const String name = String::of(recipe_.words(recipe_.fields[value].name));
            out.push(clue(apply(ExprKind::subtract, field(value), member_has(value),
                                recipe_.store(name.view()))));
        }
    }

    constexpr Index add_step(Script::Step step) {
        step.source = line_;
        step.end = recipe_.steps.size() + 1;
        return recipe_.steps.push(step);
    }

    /// A fact that only gives values to fields is kept as those, which are quicker to look up.
    constexpr void answer(Recipe::Answer& it) {
        if (it.fact == absent) return;
        cast_ = {};
        it.fact = expr(it.fact);
        const Index begin = recipe_.terms.size();
        if (std::uint64_t seen = 0; add_terms(it.fact, seen)) it = {{begin, recipe_.terms.size()}};
    }

    constexpr bool add_terms(Index fact, std::uint64_t& seen) {
        const Expr it = recipe_.exprs[fact];
        if (it.kind == ExprKind::both) return add_terms(it.left, seen) && add_terms(it.right, seen);
        if (it.kind != ExprKind::equal) return false;
        const bool swapped = recipe_.exprs[it.left].kind == ExprKind::constant;
        const Expr name = recipe_.exprs[swapped ? it.right : it.left];
        const Expr value = recipe_.exprs[swapped ? it.left : it.right];
        if (name.kind != ExprKind::field || value.kind != ExprKind::constant ||
            (seen & bit(Index(name.value))) != 0)
            return false;
        seen |= bit(Index(name.value));
        recipe_.terms.push({Index(name.value), value.value});
        return true;
    }

    Variation variation_;
    Index moment_ = absent;  // the `together` of the line above
};

/// Unless the result is `ok()`, only its text and its error mean anything.
constexpr Recipe expand(Tree tree, Variation variation = Variation{}) {
    if (tree.recipe.ok()) Expander{tree, variation}.run();
    return std::move(tree.recipe);
}

constexpr Recipe read_recipe(std::string_view text) { return expand(parse_tree(text)); }

}  // namespace cheryl::detail::file
