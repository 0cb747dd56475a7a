// From a dialogue in C++ to a script of plain values.
#pragma once

#include <cheryl/dialogue/formula_names.hpp>
#include <cheryl/dialogue/mentions.hpp>

#include <cstddef>
#include <utility>

namespace cheryl::detail::dialogue {

/// Reads an outline in order, so the next clue that it meets is the next mention.
class Transcriber {
public:
    constexpr explicit Transcriber(List<Mention> mentions) : mentions_{std::move(mentions)} {
        for (Index i = 0; i < mentions_.size(); ++i) {
            const Mention& it = mentions_[i];
            script_.clues.push(it.clue == i ? new_clue(it) : script_.clues[it.clue]);
        }
    }

    constexpr Script run(const List<Entry>& outline) && {
        Found found;
        visit(outline, 0, found);
        // Where a member changes, agents go on seeing the clues that they began with.
        if (!script_.variables.empty())
            for (Index i = 0; i < script_.tellings.size(); ++i) script_.tellings[i].sees = true;
        return std::move(script_);
    }

private:
    /// What the parts of one claim or step turned out to be.
    struct Found {
        List<Index> agents;
        List<Index> clues;  // as mentions
        List<Index> claims;
        const script::Formula* formula = nullptr;
        Index first_step = 0;  // the place in the script of the first step inside it
    };

    /// Whether a label is on some clue that is no fact, and so may be no clause: "her bit".
    [[nodiscard]] constexpr bool labels_a_value(std::string_view label) const {
        for (const Mention& it : mentions_)
            if (!it.is_fact && it.label == label) return true;
        return false;
    }

    /// "her bit" can follow "is told". After "n is prime" or "muddy", that would claim it is true.
    static constexpr bool names_a_thing(std::string_view label) {
        const std::string_view first = label.substr(0, label.find(' '));
        if (first == "whether") return true;
        return label.rfind(' ') == first.size() &&
               (first == "her" || first == "his" || first == "their" || first == "the" ||
                first.ends_with("'s"));
    }

    /// What explanations call a clue: its label, or else its field, or else a number or a line.
    constexpr String name_of(const Mention& it) {
        if (it.is_about_member) return String::of("that member is ", it.label);
        if (!it.value.empty()) return it.value;
        if (it.is_variable && !it.field.empty()) return String::of(it.field);
        const std::string_view given = it.label.empty() ? it.field : it.label;
        if (it.is_bool && !it.is_fact && !given.empty() && !names_a_thing(given))
            return String::of("the value of '", given, '\'');
        if (!it.field.empty()) return String::of(it.field, it.is_fact ? " is true" : "");
        if (it.label.empty() && !it.is_fact) return String::of("clue ", ++unnamed_clues_);
        if (it.label.empty() && it.line == 0)
            return String::of("fact ", ++unnamed_facts_, " holds");
        if (it.label.empty()) return String::of("the fact on line ", it.line, " holds");
        if (it.is_fact && labels_a_value(it.label)) return String::of('"', it.label, "\" is true");
        return String::of(it.label);
    }

    constexpr Script::Clue new_clue(const Mention& it) {
        const String name = name_of(it);
        return {.name = script_.store(name.view()),
                .labelled = !it.label.empty() || !it.field.empty() || !it.value.empty(),
                .is_clause = it.is_fact,
                .total = it.is_field,
                .is_compound = it.is_fact && runs_on(it.label),
                .is_field = it.is_field && !it.is_fact,
                .owner = it.is_about_member ? 0 : absent,
                .noun = script_.store(it.is_about_member ? it.label : "")};
    }

    /// Adds an entry to the script with all that is inside it, and notes it in `outer`. A step has
    /// its place before the steps inside it do. A group only passes on what is in it.
    constexpr void visit(const List<Entry>& outline, Index number, Found& outer) {
        const Entry& part = outline[number];
        if (part.role == Role::clue) {
            outer.clues.push(next_mention_++);
            return;
        }
        if (part.role == Role::formula) {
            outer.formula = &part.formula;
            return;
        }
        const Index place = part.role == Role::step ? script_.steps.push({}) : absent;
        Found found;
        found.first_step = script_.steps.size();
        for (Index inner = number + 1; inner < part.end; inner = outline[inner].end)
            visit(outline, inner, part.role == Role::group ? outer : found);
        if (part.role == Role::agent) outer.agents.push(add_agent(part.label, found));
        if (part.role == Role::claim) outer.claims.push(add_claim(part, found));
        if (part.role == Role::step) fill_step(place, part, found);
        if (part.role == Role::habit)
            script_.habits.push({part.habit, nth(found.agents, 0), nth(found.claims, 0)});
    }

    static constexpr Index nth(const List<Index>& list, Index i) {
        return i < list.size() ? list[i] : absent;
    }

    [[nodiscard]] constexpr Index clue_of(const Found& found) const {
        return found.clues.empty() ? absent : mentions_[found.clues[0]].clue;
    }

    constexpr Index add_agent(std::string_view name, const Found& found) {
        for (Index agent = 0; agent < script_.agents.size(); ++agent) {
            if (script_.name(agent) != name) continue;
            compare_with_namesake(agent, found.clues);
            return agent;
        }
        const Index agent = script_.agents.push(script_.store(name));
        for (const Index mention : found.clues)
            script_.tellings.push({agent, mentions_[mention].clue});
        return agent;
    }

    /// A name that comes again must come with the same clues. Those that only may be the same are
    /// noted as twins, for the engine to compare by their values.
    constexpr void compare_with_namesake(Index agent, const List<Index>& mentions) {
        const List<Index> held = script_.starting_clues(agent);
        bool alike = held.size() == mentions.size();
        for (Index i = 0; alike && i < held.size(); ++i) {
            const Mention& mention = mentions_[mentions[i]];
            alike = mention.kin == mentions_[held[i]].kin;
            if (alike && mention.clue != held[i])
                script_.twins.push({agent, held[i], mention.clue});
        }
        if (!alike && script_.clash == absent) script_.clash = agent;
    }

    constexpr Index add_formula(const script::Formula& formula, const List<Index>& measures) {
        const String name = formula_name(script_, formula, measures);
        return script_.clues.push({.name = script_.store(name.view()),
                                   .labelled = true,
                                   .is_clause = formula.relation != Relation::none,
                                   .total = true,
                                   .ignores_world = true,
                                   .formula = formula});
    }

    constexpr Index add_claim(const Entry& part, const Found& found) {
        Script::Claim claim{.kind = part.claim, .clue = clue_of(found)};
        claim.label = script_.store(part.label);
        if (claim.kind == ClaimKind::fact && claim.clue != absent && !part.label.empty()) {
            Script::Clue& fact = script_.clues[claim.clue];
            fact.name = claim.label;
            fact.labelled = true;
            fact.is_compound = runs_on(part.label);
        }
        claim.least = part.least;
        claim.most = part.most;
        if (claim.kind == ClaimKind::supposing) claim.steps = script_.suppose(found.first_step);
        if (found.formula != nullptr) claim.clue = add_formula(*found.formula, found.claims);
        if (claim.has_parts()) {
            claim.group = script_.enrol(found.claims);
            return script_.claims.push(claim);
        }
        if (claim.is_knowledge() && found.agents.empty()) return add_claim_of_nobody();
        claim.left = nth(found.claims, 0);
        claim.right = nth(found.claims, 1);
        if (claim.kind == ClaimKind::common_knowledge || found.agents.size() > 1) {
            claim.group = script_.enrol(found.agents);
        } else {
            claim.agent = nth(found.agents, 0);
        }
        return script_.claims.push(claim);
    }

    /// The puzzle is refused, but it must still be fit to run.
    constexpr Index add_claim_of_nobody() {
        script_.lacks_agents = true;
        return script_.claims.push({ClaimKind::count});
    }

    constexpr void fill_step(Index place, const Entry& part, const Found& found) {
        Script::Step step{.kind = part.step,
                          .agent = nth(found.agents, 0),
                          .claim = nth(found.claims, 0),
                          .clue = clue_of(found),
                          .times = part.times,
                          .end = script_.steps.size(),
                          .label = script_.store(part.label)};
        switch (step.kind) {
            case StepKind::together:
                if (step.claim != absent) add_condition(step.claim, place + 1);  // it is a `when`
                step.claim = absent;
                break;
            case StepKind::tells:
            case StepKind::shares:
                step.hearers = script_.enrol(found.agents);
                ++step.hearers.begin;  // the first is the teller
                if (step.hearers.empty()) script_.lacks_agents = true;
                break;
            case StepKind::becomes:
                step.variable = script_.variable_for(step.clue);
                step.clue = step.claim != absent ? script_.claims[step.claim].clue
                                                 : mentions_[found.clues.back()].clue;
                break;
            case StepKind::says:
            case StepKind::announce:
            case StepKind::aside:
            case StepKind::check:
            case StepKind::repeat:
            case StepKind::until:
            case StepKind::reveals:
            case StepKind::learns: break;
        }
        script_.steps[place] = step;
    }

    /// Makes the steps from `first` on depend on a claim, besides any that they depend on already.
    constexpr void add_condition(Index claim, Index first) {
        for (Index i = first; i < script_.steps.size(); ++i) {
            Script::Step& step = script_.steps[i];
            if (!step.traits().reaches_agents) continue;
            step.condition =
                step.condition == absent
                    ? claim
                    : script_.claims.push(
                          {.kind = ClaimKind::both, .left = claim, .right = step.condition});
        }
    }

    Script script_;
    List<Mention> mentions_;
    Index next_mention_ = 0;
    Index unnamed_clues_ = 0;
    Index unnamed_facts_ = 0;
};

template <Naming Names, class Steps, class World>
constexpr Script transcribe(const Steps& steps, const World* worlds, std::size_t size) {
    const List<Entry> outline = dialogue::outline_of(steps);
    return Transcriber{dialogue::mentions_of<Names>(CluesIn<Steps>::of(outline), worlds, size)}.run(
        outline);
}

}  // namespace cheryl::detail::dialogue
