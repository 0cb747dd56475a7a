// What an agent has been told, in words.
#pragma once

#include <cheryl/render/naming.hpp>

#include <string_view>

namespace cheryl::detail::render {

using argument::Held;

class View {
public:
    constexpr View(Terms terms, Index agent, Index world, const List<Held>& held)
        : terms_{terms}, agent_{agent}, world_{world}, held_{held} {}

    /// "told May", or "seeing 20 and 30".
    [[nodiscard]] constexpr String as_participle() const {
        return seen_and_heard("seeing ", "told ");
    }

    /// "is told May", or "sees 20 and 30".
    [[nodiscard]] constexpr String as_verb() const { return seen_and_heard("sees ", "is told "); }

    [[nodiscard]] constexpr String as_past() const {
        return seen_and_heard("saw ", "had been told ");
    }

private:
    [[nodiscard]] constexpr String seen_and_heard(std::string_view seeing,
                                                  std::string_view told) const {
        if (held_.empty()) return String::of(told, "nothing");
        const String seen = list_of(true);
        const String heard = list_of(false);
        String text;
        if (!seen.empty()) text << seeing << seen;
        if (!seen.empty() && !heard.empty()) text << ", and ";
        if (!heard.empty()) text << told << heard;
        return text;
    }

    /// What is seen, or else what is told. A tally is several clues, of which one stands for all.
    [[nodiscard]] constexpr List<Held> items_of(bool seen) const {
        List<Held> items;
        bool has_tally = false;
        for (const Held& it : held_) {
            const bool of_others = it.clue != absent && terms_.script.clues[it.clue].of_others;
            if (it.sees == seen && !(of_others && has_tally)) items.push(it);
            has_tally = has_tally || of_others;
        }
        return items;
    }

    /// Those items in words. A long list loses its middle.
    [[nodiscard]] constexpr String list_of(bool seen) const {
        constexpr Index most = 12;
        constexpr Index first_few = 6;
        const List<Held> items = items_of(seen);
        const bool bare = needs_no_names(items);
        String text;
        const Index skipped = items.size() > most ? items.size() - most : 0;  // after the first few
        for (Index i = 0; i < items.size(); ++i) {
            if (i == first_few && skipped > 0) {
                text << ", " << counted(skipped, "more thing", "more things");
                i += skipped;
            }
            const bool is_wordy = items[i].teller != absent || items[i].condition != absent;
            text << separator(i, items.size(), is_wordy ? ", and " : " and ")
                 << item(items[i], bare && skipped == 0, items.size() == 1);
        }
        return text;
    }

    /// A month speaks for itself. So do several fields or answers, in the order in which they were
    /// introduced.
    [[nodiscard]] constexpr bool needs_no_names(const List<Held>& items) const {
        for (const Held& it : items) {
            if (it.clue == absent || it.moment > 0 || it.is_dated || it.condition != absent)
                return false;
            const Script::Clue& clue = terms_.script.clues[it.clue];
            if (held_.size() == 1)
                return !clue.is_clause && (!clue.labelled || terms_.words.is_spelled());
            if (!(clue.is_field || clue.is_clause) || items.size() == 1) return false;
        }
        return true;
    }

    /// A `bare` one is a value without its name. One that is `alone` is all that its list has.
    [[nodiscard]] constexpr String item(const Held& it, bool bare, bool alone) const {
        const Script& script = terms_.script;
        String text;
        switch (it.kind) {
            case Held::Kind::plain:
                if (it.teller != absent) text << "by " << name_within(script, it.teller) << ' ';
                return String::of(text, news(it, bare, alone));
            case Held::Kind::missed: return missed(it);
            case Held::Kind::ignorance:
                text << at_step(it.moment) << " that ";
                Phrasing{script, text}.inner(it.claim, false, {.past = true});
                return text;
            case Held::Kind::everything:
                return String::of(at_step(it.moment), " all that ", name_within(script, it.teller),
                                  " knew");
            case Held::Kind::answer: break;
        }
        text << (it.holds ? "\"yes\"" : "\"no\"") << " by " << name_within(script, it.teller) << ' '
             << at_step(it.moment);
        return text;
    }

    /// Unless something else came at that moment, its step says what was missed.
    [[nodiscard]] constexpr String missed(const Held& it) const {
        String text = String::of("nothing ", at_step(it.moment));
        Index at_once = 0;
        for (const Held& other : held_)
            if (other.moment == it.moment) ++at_once;
        if (at_once > 1) {
            text << " on the condition that ";
            Phrasing{terms_.script, text}.inner(it.condition, true, {});
        }
        return text;
    }

    static constexpr String at_step(Index moment) {
        if (moment == 0) return String::of("at the start");
        if (logic::is_supposed(moment)) return String::of("at the supposed step");
        return String::of("at step", glue, moment);
    }

    /// A value that may have changed: as it was told, or as it is seen and first was.
    [[nodiscard]] constexpr String dated(const Held& it) const {
        const String name = clue_name(terms_.script, it.clue, agent_);
        const String then = value_in(terms_, it.clue, it.eve, world_);
        if (!it.sees) return String::of(at_step(it.moment), " that ", name, " was ", then);
        const String now = value_in(terms_, it.clue, it.as_at, world_);
        String text = String::of("that ", name, " is ", now);
        if (now.view() != then.view()) text << " (it was " << then << ')';
        return text;
    }

    [[nodiscard]] constexpr String news(const Held& it, bool bare, bool alone) const {
        constexpr Index longest_formula = 5;
        if (const Index value = terms_.script.value_read_by(it.claim); value != absent)
            return String::of(when_told(it), "that ",
                              reading_in_words(terms_, value, agent_, it.amount));
        if (it.clue == absent || terms_.script.clues[it.clue].is_clause)
            return yes_or_no(it, bare, alone);
        if (terms_.script.clues[it.clue].of_others) return tally_of_others();
        if (it.is_dated) return dated(it);
        const String name = clue_name(terms_.script, it.clue, agent_);
        String value = value_in(terms_, it.clue, it.as_at, world_);
        if (bare) return value;
        if (needs_its_time(it))
            return String::of(at_step(it.moment), " that ", name, " is ", value);
        const bool is_phrase =
            name.size() > longest_formula && has_several_words(terms_.script, it.clue);
        if (it.teller != absent || is_phrase) return String::of("that ", name, " is ", value);
        return unbroken(String::of(name, " = ", value));
    }

    /// After "at the start" or "by Ann", a later clue would seem to have come then, or from her.
    [[nodiscard]] constexpr bool needs_its_time(const Held& it) const {
        if (it.sees || it.teller != absent) return false;
        for (const Held& other : held_)
            if (!other.sees && other.moment < it.moment &&
                (other.is_dated || other.teller != absent || other.condition != absent))
                return true;
        return false;
    }

    /// What is true of knowledge at one step may be false at the next, as may what is true of a
    /// field that changes.
    [[nodiscard]] constexpr String when_told(const Held& it) const {
        if ((it.is_dated && it.as_at == it.eve) || needs_its_time(it))
            return String::of(at_step(it.moment), ' ');
        if (it.claim == absent || terms_.script.is_plain(it.claim) || logic::is_supposed(it.moment))
            return {};
        return String::of("at step", glue, it.moment, ' ');
    }

    /// "that n is prime", or `"no" to whether n is prime`.
    [[nodiscard]] constexpr String yes_or_no(const Held& it, bool bare, bool alone) const {
        const Script& script = terms_.script;
        const std::string_view answer = it.holds ? "\"yes\"" : "\"no\"";
        if (bare) return String::of(answer);
        String text = when_told(it);
        if (alone && it.holds)
            text << "that ";
        else
            text << answer << " to whether ";
        if (it.claim != absent)
            Phrasing{script, text}.inner(it.claim, true, {});
        else if (script.clues[it.clue].is_compound)
            text << '(' << clue_name(script, it.clue, agent_) << ')';
        else
            text << clue_name(script, it.clue, agent_);
        return text;
    }

    /// "40 clean and 59 muddy": the whole tally, less the one who looks.
    [[nodiscard]] constexpr String tally_of_others() const {
        const Words& words = terms_.words;
        String text;
        for (Index i = 0; i < words.field_count(); ++i)
            text << separator(i, words.field_count())
                 << words.number(i, world_) - (words.own_field(world_) == i ? 1 : 0) << glue
                 << words.field_name(i);
        return text;
    }

    Terms terms_;
    Index agent_;
    Index world_;
    const List<Held>& held_;
};

}  // namespace cheryl::detail::render
