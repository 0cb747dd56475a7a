// Random scripts, written out in the C++ notation, mean what the reference says at compile time.
#include <cheryl/puzzle.hpp>

#include <boost/hana/at.hpp>

#include <span>
#include <utility>

#include "reference/comparison.hpp"

namespace reference {

template <unsigned Seed>
inline constexpr RandomPuzzle seeded{Seed};

/// Each function turns one part of a script into the words that a user would write for it.
template <unsigned Seed>
struct Notation {
    static constexpr Script make() { return seeded<Seed>.script(); }
};

template <unsigned Seed>
inline constexpr const Script& script_of = Frozen<Notation<Seed>>::value;

template <Index N>
inline constexpr auto clue = boost::hana::at_c<N>(engine_clues);

template <Index Size>
using UpTo = std::make_integer_sequence<Index, Size>;

template <unsigned Seed, Index A, Index I>
inline constexpr Index told_clue = script_of<Seed>.starting_clues(A)[I];

template <unsigned Seed, Index A, Index... I>
constexpr auto told(std::integer_sequence<Index, I...> /*clues*/) {
    return boost::hana::make_basic_tuple(clue<told_clue<Seed, A, I>>...);
}

template <unsigned Seed, Index A>
constexpr auto agent() {
    constexpr Index size = script_of<Seed>.starting_clues(A).size();
    return cheryl::agent(script_of<Seed>.name(A), told<Seed, A>(UpTo<size>{}));
}

template <unsigned Seed, Index N>
constexpr auto claim();

template <unsigned Seed, Index N, Index... I>
constexpr auto group(std::integer_sequence<Index, I...> /*members*/) {
    constexpr Script::Claim it = script_of<Seed>.claims[N];
    if constexpr (it.has_parts()) {
        return boost::hana::make_basic_tuple(
            claim<Seed, script_of<Seed>.members[it.group.begin + I]>()...);
    } else {
        return boost::hana::make_basic_tuple(
            agent<Seed, script_of<Seed>.members[it.group.begin + I]>()...);
    }
}

template <unsigned Seed, Index A>
constexpr auto agent_or_pool([[maybe_unused]] const auto& members) {
    if constexpr (A != absent) {
        return agent<Seed, A>();
    } else {
        return cheryl::pooled(members);
    }
}

template <unsigned Seed, Index N, bool IsSupposed>
constexpr auto simple_step();

template <unsigned Seed, Index First, Index... I>
constexpr auto supposed(std::integer_sequence<Index, I...> /*steps*/) {
    return cheryl::together(simple_step<Seed, First + I, true>()...);
}

/// A number of possibilities, or a claim about one or two.
template <unsigned Seed, Index Clue>
constexpr auto formula(const auto& measures) {
    using enum cheryl::detail::script::Relation;
    constexpr auto it = script_of<Seed>.clues[Clue].formula;
    const auto left = it.factor * boost::hana::at_c<0>(measures);
    [[maybe_unused]] const auto right = [&] {
        if constexpr (decltype(boost::hana::length(measures))::value == 1)
            return int{it.other};
        else
            return boost::hana::at_c<1>(measures) * it.other;
    }();
    // clang-format off
    if constexpr (it.relation == none) return left;
    else if constexpr (it.relation == equal) return left == right;
    else if constexpr (it.relation == unequal) return right != left;
    else if constexpr (it.relation == less) return right > left;
    else if constexpr (it.relation == at_most) return left <= right;
    else if constexpr (it.relation == greater) return right < left;
    else return left >= right;
    // clang-format on
}

template <unsigned Seed, Index N>
constexpr auto claim() {
    using enum ClaimKind;
    constexpr Script::Claim it = script_of<Seed>.claims[N];
    const auto members = group<Seed, N>(UpTo<it.group.size()>{});
    [[maybe_unused]] const auto knower = agent_or_pool<Seed, it.agent>(members);
    // clang-format off
    if constexpr (it.kind == fact) return cheryl::fact(clue<it.clue>);
    else if constexpr (it.kind == knows) return knower.knows();
    else if constexpr (it.kind == knows_value) return knower.knows(clue<it.clue>);
    else if constexpr (it.kind == reading) return formula<Seed, it.clue>(members);
    else if constexpr (it.kind == possibilities && it.left == absent) return knower.possibilities();
    else if constexpr (it.kind == possibilities) return knower.possibilities(clue<script_of<Seed>.claims[it.left].clue>);
    else if constexpr (script_of<Seed>.value_read_by(it.left) != absent) return knower.knows(claim<Seed, it.left>());
    else if constexpr (it.kind == count) return cheryl::at_least(it.least, members) && cheryl::at_most(it.most, members);
    else if constexpr (const auto left = claim<Seed, it.left>(); it.kind == negation) return !left;
    else if constexpr (it.kind == knows_that) return knower.knows_that(left);
    else if constexpr (it.kind == believes) return knower.believes(left);
    else if constexpr (it.kind == knows_whether) return knower.knows_whether(left);
    else if constexpr (it.kind == common_knowledge) return cheryl::common_knowledge(left, members);
    else if constexpr (it.kind == supposing) return cheryl::after(supposed<Seed, it.steps.begin>(UpTo<it.steps.size()>{}), left);
    else if constexpr (it.kind == at_first) return cheryl::at_first(left);
    else if constexpr (it.kind == just_before) return cheryl::just_before(left);
    else if constexpr (it.kind == both) return left && claim<Seed, it.right>();
    else if constexpr (it.kind == either) return left || claim<Seed, it.right>();
    else return !left || claim<Seed, it.right>();
    // clang-format on
}

template <unsigned Seed, Index Begin, Index End>
constexpr auto steps();

template <unsigned Seed, Index First, Index... I>
constexpr auto hearers(std::integer_sequence<Index, I...> /*members*/) {
    return boost::hana::make_basic_tuple(agent<Seed, script_of<Seed>.members[First + I]>()...);
}

template <unsigned Seed, Index Clue, Index Claim>
constexpr auto new_value() {
    // clang-format off
    if constexpr (Claim != absent) return claim<Seed, Claim>();
    else if constexpr (Clue < first_new_value) return point_fields[Clue - first_variable];
    else if constexpr (fields_read[Clue].empty()) return clue_value(Clue, {});
    else return clue<Clue>;
    // clang-format on
}

template <unsigned Seed, Index N, bool IsSupposed>
constexpr auto bare_step() {
    using enum StepKind;
    constexpr Script::Step it = (IsSupposed ? script_of<Seed>.supposed : script_of<Seed>.steps)[N];
    [[maybe_unused]] const auto who = agent<Seed, it.agent == absent ? 0 : it.agent>();
    [[maybe_unused]] const auto whom = hearers<Seed, it.hearers.begin>(UpTo<it.hearers.size()>{});
    // clang-format off
    if constexpr (it.kind == shares) return who.shares_with(whom);
    else if constexpr (it.kind == becomes) {
        constexpr Index field = script_of<Seed>.clue_of_variable(it.variable);
        return cheryl::becomes(point_fields[field - first_variable], new_value<Seed, it.clue, it.claim>());
    }
    else if constexpr (it.claim == absent) return who.learns(clue<it.clue>);
    else if constexpr (constexpr auto news = script_of<Seed>.claims[it.claim]; it.kind == tells) {
        if constexpr (news.clue != absent) return who.tells(whom, clue<news.clue>);
        else return who.tells(whom, claim<Seed, news.left>());
    }
    else if constexpr (it.kind == reveals) {
        if constexpr (news.clue != absent) return who.reveals(clue<news.clue>);
        else if constexpr (script_of<Seed>.value_read_by(news.left) != absent) return who.reveals(claim<Seed, news.left>());
        else return who.says_whether(claim<Seed, news.left>());
    }
    else if constexpr (const auto said = claim<Seed, it.claim>(); it.kind == says) return who.says(said);
    else if constexpr (it.kind == learns) return who.learns(said);
    else if constexpr (it.kind == announce) return cheryl::announce(said);
    else if constexpr (it.kind == aside) return cheryl::aside(said);
    else return cheryl::check(said);
    // clang-format on
}

template <unsigned Seed, Index N, bool IsSupposed>
constexpr auto simple_step() {
    constexpr Script::Step it = (IsSupposed ? script_of<Seed>.supposed : script_of<Seed>.steps)[N];
    if constexpr (it.condition == absent) {
        return bare_step<Seed, N, IsSupposed>();
    } else {
        return cheryl::when(claim<Seed, it.condition>(), bare_step<Seed, N, IsSupposed>());
    }
}

template <unsigned Seed, Index N>
constexpr auto step() {
    using enum StepKind;
    constexpr Script::Step it = script_of<Seed>.steps[N];
    [[maybe_unused]] const auto inner = steps<Seed, N + 1, it.end>();
    // clang-format off
    if constexpr (it.kind == together) return cheryl::together(inner);
    else if constexpr (it.kind == repeat) return cheryl::repeat<it.times>(inner);
    else if constexpr (it.kind == until) return cheryl::repeat_until(claim<Seed, it.claim>(), inner);
    else return simple_step<Seed, N, false>();
    // clang-format on
}

template <unsigned Seed, Index Begin, Index End>
constexpr auto steps() {
    if constexpr (Begin == End) {
        return boost::hana::make_basic_tuple();
    } else {
        return boost::hana::make_basic_tuple(step<Seed, Begin>(),
                                             steps<Seed, script_of<Seed>.steps[Begin].end, End>());
    }
}

template <unsigned Seed, Index N>
constexpr auto habit() {
    constexpr Script::Habit it = script_of<Seed>.habits[N];
    const auto who = agent<Seed, it.agent>();
    // clang-format off
    if constexpr (it.kind == HabitKind::lies) return who.lies_if(claim<Seed, it.claim>());
    else if constexpr (it.kind == HabitKind::may_lie) return who.may_lie_if(claim<Seed, it.claim>());
    else return who.assumes(claim<Seed, it.claim>());
    // clang-format on
}

template <unsigned Seed, Index... I>
constexpr auto habits(std::integer_sequence<Index, I...> /*all*/) {
    return boost::hana::make_basic_tuple(habit<Seed, I>()...);
}

template <unsigned Seed>
inline constexpr auto written =
    cheryl::puzzle(std::span{seeded<Seed>.table.data(), seeded<Seed>.size},
                   habits<Seed>(UpTo<script_of<Seed>.habits.size()>{}),
                   steps<Seed, 0, script_of<Seed>.steps.size()>());

template <unsigned Seed>
constexpr bool is_right = agrees(seeded<Seed>, trace_of<written<Seed>, Keep::all>);

static_assert([]<unsigned... Seed>(std::integer_sequence<unsigned, Seed...>) {
    return (is_right<Seed> && ...);
}(std::make_integer_sequence<unsigned, 12>{}));

static_assert([]<unsigned... Seed>(std::integer_sequence<unsigned, Seed...>) {
    return (is_right<first_rich_seed + Seed> && ...);
}(std::make_integer_sequence<unsigned, 6>{}));

/// It is right, and its survivors have the values that they should have by the end.
template <unsigned Seed>
constexpr bool ends_right = [] {
    const Reference expected{seeded<Seed>};
    const Trace& trace = trace_of<written<Seed>, Keep::all>;
    const auto words = source_of<written<Seed>>.words();
    for (Index w = 0; w < seeded<Seed>.size && !expected.is_refused(); ++w)
        if (has(expected.states.back().shown, w) &&
            words.at({w, trace.present(trace.last_moment())}) != expected.states.back().rows[w])
            return false;
    return agrees(expected, trace);
}();

// These few have every kind of habit and step among them, a loop, a supposed change and a refusal.
static_assert([]<unsigned... Seed>(std::integer_sequence<unsigned, Seed...>) {
    return (ends_right<first_eventful_seed + Seed> && ...);
}(std::integer_sequence<unsigned, 86, 270, 458, 642, 796, 1534, 2040>{}));

}  // namespace reference
