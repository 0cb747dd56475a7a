// Which survivor's story is told, and what in the dialogue it tells of.
#pragma once

#include <cheryl/argument/findings.hpp>
#include <cheryl/argument/reasoner.hpp>

namespace cheryl::detail::argument {

/// Whether a step has to do with what someone knows, or is told, or with a change.
constexpr bool has_a_story(const Script& script, const Script::Step& step) {
    return step.agent != absent || is_confidence(step) || is_change(step) ||
           (step.claim != absent && !script.is_plain(step.claim));
}

/// The few worlds that fit an aside. Nothing has `fallen` if they are many, or cannot be found.
constexpr Hinted hint_at(const Record& record, Index moment, Budget& budget) {
    constexpr Index work_for_each = 100;
    const Script& script = record.script;
    const List<Index> steps = record.steps_at(moment);
    if (steps.size() != 1 || !is_aside(script.steps[steps[0]]) ||
        record.open(moment).size() == record.open(0).size())
        return {};
    Hinted hint{moment, script.steps[steps[0]].claim};
    const Script::Claim& claim = script.claims[hint.claim];
    if (claim.kind != ClaimKind::fact || !script.clues[claim.clue].total ||
        record.may_differ(claim.clue, 0, moment) ||
        !budget.try_spend(std::uint64_t{work_for_each} * record.shown(0).size()))
        return {};
    for (const Index world : record.shown(0)) {
        if (!record.words.is_true(claim.clue, world)) continue;
        if (++hint.worlds.count > most_named) return {};
        hint.worlds.first.push(world);
        if (!record.open(moment).contains(world)) ++hint.fallen;
    }
    return hint;
}

/// A long story follows few rivals, and a check follows none that the end of a loop just has.
constexpr void set_reach(List<Scene>& scenes) {
    constexpr Index longest_in_full = 6;
    Index loop_ended = absent;
    for (Index i = 0; i < scenes.size(); ++i) {
        Scene& scene = scenes[i];
        if (scenes.size() > longest_in_full && i + 1 < scenes.size())
            scene.reach = Scene::Reach::nearest;
        if (scene.kind == Scene::Kind::check && scene.moment == loop_ended)
            scene.reach = Scene::Reach::none;
        if (scene.kind == Scene::Kind::check && i > 0 && scenes[i - 1].moment == scene.moment)
            scenes[i - 1].tells_of_hearers = false;
        if (scene.kind == Scene::Kind::loop_end) loop_ended = scene.moment;
    }
}

/// Whether in two lines the same agents just say that they do not know, each the same thing.
constexpr bool plead_same_ignorance(const Script& script, Index line, Index other) {
    const Index size = script.steps[line].end - line;
    if (script.steps[other].end - other != size) return false;
    for (Index i = 0; i < size; ++i) {
        const Script::Step& a = script.steps[line + i];
        const Script::Step& b = script.steps[other + i];
        if (a.agent != b.agent) return false;
        if (holds_steps(a) && holds_steps(b)) continue;
        if (!is_speech(a) || !is_speech(b) || script.claims[a.claim].kind != ClaimKind::negation ||
            script.claims[b.claim].kind != ClaimKind::negation)
            return false;
        const Script::Claim& a_unknown = script.claims[script.claims[a.claim].left];
        const Script::Claim& b_unknown = script.claims[script.claims[b.claim].left];
        if (!a_unknown.is_knowledge() || a_unknown.left != absent ||
            a_unknown.kind != b_unknown.kind || a_unknown.agent != a.agent ||
            b_unknown.agent != a.agent || a_unknown.clue != b_unknown.clue)
            return false;
    }
    return true;
}

/// Whether a story would only repeat the arguments by cases, as it has only liars' words, and
/// those are not about knowledge.
constexpr bool is_told_by_cases(const Script& script) {
    const auto is_of_knowledge = [](const Script::Claim& it) { return it.is_knowledge(); };
    for (const Script::Step& step : script.steps)
        if (has_a_story(script, step) &&
            (!script.is_liars_speech(step) || script.any_part(step.claim, is_of_knowledge)))
            return false;
    return has_liars_speech(script);
}

/// The scenes of a survivor's story, in order. What is repeated is told at its last time. This is
/// one function since a compiler takes the whole dialogue within one budget, and calls cost steps.
constexpr List<Scene> scenes_of(const Record& record, Index world) {
    const Program& program = record.trace().program;
    Budget budget;
    List<Scene> all;
    List<Index> last_scene(program.steps.size());  // each step's last scene plus 1, or 0
    List<bool> is_worth_telling;  // for each scene. The others still count as times
    List<Index> keys;             // for each scene, the first step that says the same
    List<Index> pleas;            // each different line that only pleads ignorance
    const auto key_of = [&](const Scene& scene) {
        if (scene.kind != Scene::Kind::line) return scene.step;
        for (const Index line : pleas)
            if (plead_same_ignorance(program, line, scene.step)) return line;
        if (plead_same_ignorance(program, scene.step, scene.step)) pleas.push(scene.step);
        return scene.step;
    };
    const auto add = [&](Scene scene, bool is_told) {
        is_worth_telling.push(is_told);
        keys.push(key_of(scene));
        if (const Index earlier = last_scene[keys.back()]; earlier != 0) {
            scene.first = all[earlier - 1].first;
            scene.times = all[earlier - 1].times + 1;
        }
        last_scene[keys.back()] = all.push(scene) + 1;
    };
    for (Index moment = 0, check = 0, test = 0; moment <= record.last_moment(); ++moment) {
        bool is_told = hint_at(record, moment, budget).fallen > 0;
        const Range moves = program.moments[moment].moves;
        for (Index move = moves.begin; move < moves.end; ++move)
            is_told = is_told || has_a_story(program, program.step_of(move));
        if (moment > 0)
            add({Scene::Kind::line, record.line_of(moment), moment, world, moment}, is_told);

        for (; test < program.tests.size() && program.tests[test].moment == moment; ++test) {
            const Program::Test& it = program.tests[test];
            const bool ends = record.trace().columns[it.counter_examples].size == 0;
            if (ends || (test == program.last_loop && record.rounds() == script::never))
                add({ends ? Scene::Kind::loop_end : Scene::Kind::endless, it.step, moment, world},
                    true);
        }
        for (; check < record.checks() && record.check(check).moment == moment; ++check) {
            const Record::Checked it = record.check(check);
            add({Scene::Kind::check, it.step, moment, world},
                it.fails_in == absent && has_a_story(program, program.steps[it.step]));
        }
    }
    List<Scene> scenes;
    for (Index i = 0; i < all.size(); ++i)
        if (last_scene[keys[i]] == i + 1 && is_worth_telling[i]) scenes.push(all[i]);
    set_reach(scenes);
    return scenes;
}

/// Of several survivors, one in which the checks turn most on what the agents know or, better,
/// do not know. Those tried are spread through the table.
constexpr Index most_telling_survivor(const Record& record) {
    constexpr Index most_tried = 24;
    constexpr Index work_for_each = 1000;
    const Worlds left = record.survivors();
    if (left.size() <= 2) return left[0];
    const Program& program = record.trace().program;
    Budget budget;
    Index best = left[0];
    Index best_score = 0;
    const Index stride = left.size() / most_tried + 1;
    for (Index i = 0; i < left.size(); i += stride) {
        Index score = 0;
        for (const Program::Check& check : program.checks) {
            if (record.trace().columns[check.counter_examples].size > 0) continue;
            if (!budget.try_spend(work_for_each + record.table_size())) return best;
            for (const Reason reason = Reasoner{record, budget}.why(check.judgement, left[i]);
                 const Link& link : reason)
                if (link.kind != Link::Kind::fact) score += link.holds ? 1 : 2;
        }
        if (score <= best_score) continue;
        best = left[i];
        best_score = score;
    }
    return best;
}

}  // namespace cheryl::detail::argument
