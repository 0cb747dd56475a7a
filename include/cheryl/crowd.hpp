// Many agents who are all alike. Each has one of a few values, and sees everyone else's.
#pragma once

#include <cheryl/support/prologue.hpp>

#include <cheryl/puzzle.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace cheryl {

/// How many members have each value of an enum, whose values are 0, 1, 2, ...
template <class Value, std::size_t Values>
struct Tally {
    std::array<int, Values> counts{};
    std::size_t member = 0;  // for the library: the value of the member who is spoken of

    constexpr int operator[](Value value) const { return counts[static_cast<std::size_t>(value)]; }
    constexpr bool operator==(const Tally& other) const { return counts == other.counts; }

    /// "40 clean and 60 muddy".
    friend constexpr Text<200> to_text(const Tally& tally) {
        detail::String text;
        for (detail::Index i = 0; i < Values; ++i) {
            text << detail::separator(i, Values) << tally.counts[i] << ' ';
            detail::dialogue::print(text, static_cast<Value>(i));
        }
        return Text<200>{} << text.view();
    }
};

namespace detail::dialogue {

/// Each tally, once for each value that some member has in it.
template <class World, int Size>
struct Tallies {
    constexpr void operator()(const auto& add) const { fill({}, 0, Size, add); }

    /// Shares out the members who are `left` among the values from `place` on, in every way.
    static constexpr void fill(World world, std::size_t place, int left, const auto& add) {
        if (place + 1 < world.counts.size()) {
            for (int count = 0; count <= left; ++count) {
                world.counts[place] = count;
                fill(world, place + 1, left - count, add);
            }
            return;
        }
        world.counts[place] = left;
        for (; world.member <= place; ++world.member)
            if (world.counts[world.member] > 0) add(world);
    }
};

/// The clue of how many have a value, among all or among all but the member who is spoken of.
struct HowManyHave {
    std::size_t value;
    bool omits_member;

    constexpr int operator()(const auto& world) const {
        return world.counts[value] - (omits_member && world.member == value ? 1 : 0);
    }
    constexpr bool operator==(const HowManyHave&) const = default;
};

struct MemberHas {
    static constexpr bool is_about_member = true;

    std::size_t value;

    constexpr bool operator()(const auto& world) const { return world.member == value; }
    constexpr bool operator==(const MemberHas&) const = default;
};

/// For each value, what a member who has it is: "muddy".
template <class Value, std::size_t Values>
inline constexpr auto value_words = [] {
    std::array<Text<80>, Values> all{};
    for (std::size_t i = 0; i < Values; ++i) {
        const std::string_view name = dialogue::enum_name(static_cast<Value>(i));
        if (name.empty())
            all[i] << "of value " << i;
        else
            all[i] << name;
    }
    return all;
}();

/// True of just one world of each tally, which is the one that the reader is shown.
struct IsFirstOfTally {
    constexpr bool operator()(const auto& world) const {
        std::size_t first = 0;
        while (world.counts[first] == 0) ++first;
        return world.member == first;
    }
};

/// A tally's fields are its counts.
template <class Base, class Value, std::size_t Values>
struct TallyWords : Base {
    const Tally<Value, Values>* tallies;

    constexpr TallyWords(const Base& plain_words, const Tally<Value, Values>* all_tallies)
        : Base{plain_words}, tallies{all_tallies} {}

    /// "(40, 60)".
    static constexpr String any_world(const Tally<Value, Values>& tally, Index /*place*/) {
        String text;
        dialogue::print(text, tally.counts);
        return text;
    }
    [[nodiscard]] constexpr String world(WorldAt world) const override {
        return any_world(tallies[world.place], world.place);
    }

    [[nodiscard]] constexpr bool is_spelled() const override { return false; }
    [[nodiscard]] constexpr Index field_count() const override { return Values; }
    [[nodiscard]] constexpr String field_name(Index i) const override {
        const bool is_nameless =
            !HasPrinter<Value> && dialogue::enum_name(static_cast<Value>(i)).empty();
        String text = String::of(is_nameless ? "value " : "");
        dialogue::print(text, static_cast<Value>(i));
        return text;
    }
    [[nodiscard]] constexpr String field(Index i, WorldAt world) const override {
        return String::of(number(i, world));
    }
    [[nodiscard]] constexpr bool is_number(Index /*field*/) const override { return true; }
    [[nodiscard]] constexpr std::int64_t number(Index i, WorldAt world) const override {
        return tallies[world.place].counts[i];
    }
    [[nodiscard]] constexpr Index own_field(Index world) const override {
        return static_cast<Index>(tallies[world].member);
    }
};

/// A table in which each world counts for all the members who have the value of its `member`.
template <class Base>
struct Weighted : Base {
    [[nodiscard]] constexpr auto words() const { return TallyWords{Base::words(), this->worlds()}; }
    [[nodiscard]] constexpr Index weight(Index place) const {
        return static_cast<Index>(this->world(place).counts[this->world(place).member]);
    }
};

/// A crowd's first agent. The second is the onlooker, who sees the whole tally.
inline constexpr Index the_member = 0;

/// Tells explanations that the member sees the others, and the onlooker the fields of the tally.
constexpr void describe_what_is_seen(Script& script) {
    for (Index i = 0; i < script.tellings.size(); ++i) {
        Script::Telling& telling = script.tellings[i];
        telling.sees = telling.agent <= script.onlooker;
        if (telling.agent == the_member) script.clues[telling.clue].of_others = true;
        if (telling.agent == script.onlooker) script.clues[telling.clue].is_field = true;
    }
}

/// Common knowledge is among all the members, and the onlooker is what links one to another.
constexpr void add_onlooker_to_common_knowledge(Script& script) {
    for (Index i = 0, size = script.claims.size(); i < size; ++i) {
        if (script.claims[i].kind != ClaimKind::common_knowledge) continue;
        Range& among = script.claims[i].group;
        List<Index> group;
        group.append(script.members.begin() + among.begin, among.size());
        if (!group.contains(the_member)) continue;
        group.push(script.onlooker);
        among = script.enrol(group);
    }
}

/// What no agent says is said of every member.
constexpr void say_of_every_member(Script& script, List<Script::Step>& steps) {
    for (Index i = 0; i < steps.size(); ++i)
        if (Script::Step& step = steps[i]; step.claim != absent && step.agent == absent &&
                                           script.claims[step.claim].kind != ClaimKind::headcount)
            step.claim = script.of_every_member(step.claim);
}

/// Its first step is there only to bring in the member, the focus and the onlooker, in that order.
template <class Base>
struct CrowdPuzzle : Base {
    [[nodiscard]] constexpr auto source() const {
        return Weighted<decltype(Base::source())>{Base::source()};
    }

    template <Naming Names = Naming::full>
    [[nodiscard]] constexpr Script script() const {
        Script made = Base::template script<Names>();
        made.onlooker = 1;
        made.focus = made.claims[0].clue;
        made.steps[0] = {.kind = StepKind::repeat, .times = 0, .end = 1};  // it does nothing
        describe_what_is_seen(made);
        add_onlooker_to_common_knowledge(made);
        say_of_every_member(made, made.steps);
        say_of_every_member(made, made.supposed);
        return made;
    }
};

template <class... Clues>
struct OneOfMany : Agent<Clues...> {
    void says_whether(const auto&) const = delete;  // that would single the member out
    void reveals(const auto&) const = delete;
};

}  // namespace detail::dialogue

/// `Size` members, each with one of the first `Values` values of an enum.
///
/// A claim speaks of `member()`. Where it is not inside `some`, `none`, `all` or `between`, it is
/// said by, or of, every member.
template <class Value, std::size_t Values, int Size>
class Crowd {
    static_assert(Values >= 2 && Size >= 1, "a crowd has at least two values and one member");

public:
    using World = Tally<Value, Values>;

    constexpr explicit Crowd(std::string_view member_name = "a member") : name_{member_name} {}

    [[nodiscard]] constexpr auto member() const {
        return []<class... Clues>(const detail::dialogue::Agent<Clues...>& one) {
            return detail::dialogue::OneOfMany<Clues...>{one};
        }(seeing(name_, true));
    }

    [[nodiscard]] static constexpr auto has(Value value) {
        const auto place = static_cast<std::size_t>(value);
        const std::string_view words =
            place < Values ? std::string_view{detail::dialogue::value_words<Value, Values>[place]}
                           : "of no value that the crowd has";
        return cheryl::fact(cheryl::label(words, detail::dialogue::MemberHas{place}));
    }

    /// The claim holds of from `least` to `most` members.
    [[nodiscard]] static constexpr auto between(int least, int most, const auto& inner) {
        auto made = detail::dialogue::claim(detail::script::ClaimKind::headcount,
                                            detail::dialogue::as_claim(inner));
        if (least > 0) made.least = static_cast<detail::Index>(least);
        if (most < Size) made.most = most > 0 ? static_cast<detail::Index>(most) : 0;
        return made;
    }
    [[nodiscard]] static constexpr auto some(const auto& inner) { return between(1, Size, inner); }
    [[nodiscard]] static constexpr auto none(const auto& inner) { return between(0, 0, inner); }
    [[nodiscard]] static constexpr auto all(const auto& inner) { return none(!inner); }

    template <class V, std::size_t N, int S, class... Steps>
    friend constexpr auto puzzle(Crowd<V, N, S> crowd, const Steps&... steps);

private:
    /// An agent who sees how many have each value but the first, which follows from the size.
    static constexpr auto seeing(std::string_view name, bool omits_member) {
        return [=]<std::size_t... I>(std::index_sequence<I...>) {
            return cheryl::agent(
                name, cheryl::label(detail::dialogue::enum_name(static_cast<Value>(I + 1)),
                                    detail::dialogue::HowManyHave{I + 1, omits_member})...);
        }(std::make_index_sequence<Values - 1>{});
    }

    std::string_view name_;
};

template <class V, std::size_t N, int S, class... Steps>
constexpr auto puzzle(Crowd<V, N, S> crowd, const Steps&... steps) {
    namespace dialogue = detail::dialogue;
    // The check is never made: see `CrowdPuzzle`.
    const auto plain = cheryl::puzzle(
        cheryl::worlds<Tally<V, N>>(dialogue::Tallies<Tally<V, N>, S>{}),
        cheryl::check(crowd.member().knows_that(cheryl::fact(dialogue::IsFirstOfTally{})) &&
                      crowd.seeing("the crowd", false).knows()),
        steps...);
    if constexpr (requires { plain.stands_in; }) {
        return plain;
    } else {
        return dialogue::CrowdPuzzle<std::remove_const_t<decltype(plain)>>{plain};
    }
}

template <class V, std::size_t N, int S, class... Steps>
    requires detail::dialogue::HasEvents<Steps...>
constexpr auto puzzle(Crowd<V, N, S> /*crowd*/, const Steps&... /*steps*/)
    -> detail::dialogue::Misused<detail::dialogue::Misuse::no_events, Tally<V, N>> {
    return {};
}

}  // namespace cheryl

#include <cheryl/support/epilogue.hpp>
