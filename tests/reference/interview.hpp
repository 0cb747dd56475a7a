// Draws from a record all that an explanation can say, and has each finding checked.
#pragma once

#include <cheryl/argument/questions.hpp>

#include <gtest/gtest.h>

#include <cstdint>

#include "checker.hpp"

namespace reference {

class Interview {
public:
    Interview(const Record& record, const Oracle& oracle, Census& census)
        : record_{record},
          oracle_{oracle},
          census_{census},
          checker_{oracle, record.words, census} {}

    void hold() && {
        ASSERT_TRUE(agrees(oracle_, record_.trace()));
        const Outline outline{record_};
        hear_sections(outline, tell_section, checker_);
        hear_the_least(outline);
        for (const Index moment : some_of(oracle_.last_moment() + 1, 4)) hear_step(moment);
        if (has_events(oracle_.script)) hear_of_events();

        // Of a crowd, the reader can name only the world that stands for each tally.
        const Indices known = oracle_.in_order(oracle_.all([&](Index w) {
            return oracle_.is_crowd() ? oracle_.shown(0)[w] : w < record_.table_size();
        }));
        const auto count = static_cast<Index>(known.size());
        for (const Index i : some_of(count, oracle_.is_search() ? 10 : 4)) ask_of_one(known[i]);
        ask_of_several(known);
        ask_of_several({known.begin() + dice_.below(count), known.end()});
        ask_of_stranger();
        if (oracle_.survivors().any())
            ask_of_survivor(oracle_.in_order(oracle_.survivors()).back());
    }

private:
    /// About so many of the numbers below `count`, evenly spread.
    Indices some_of(Index count, Index wanted) {
        const Index stride = (count + wanted - 1) / wanted;
        Indices some;
        for (Index i = dice_.below(stride); i < count; i += stride) some.push_back(i);
        return some;
    }

    void hear_sections(const Outline& outline, const auto& tell, Checker& checker) const {
        Index next = 1;
        for (Index i = 0; i < outline.passages.size; ++i) {
            EXPECT_EQ(outline.passages.items[i].moments.begin, next);
            next = outline.passages.items[i].moments.end;
        }
        EXPECT_EQ(next, oracle_.last_moment() + 1);
        for (Index section = 0; section < outline.sections(); ++section) {
            tell(record_, outline, section, checker);
            checker.end_step();
        }
        checker.end_story();
    }

    /// What a compiler falls back on. Any puzzle has that, so it is left out of the census.
    void hear_the_least(const Outline& outline) const {
        Census uncounted;
        Checker checker{oracle_, record_.words, uncounted};
        hear_sections(outline, tell_section_briefly, checker);
        hear_sections(Outline::barest(record_), tell_section, checker);
    }

    /// Sentences read present values for themselves, and an error may blame a speaker's doubt.
    void hear_of_events() const {
        ASSERT_EQ(Comparison(oracle_, record_.trace()).difference_in_detail(), "");
        for (Index moment = 1; moment <= oracle_.last_moment(); ++moment)
            check_unsure(oracle_, record_.unsure_at(moment), moment, census_);
    }

    void hear_step(Index moment) {
        if (moment > 0) checker_.begin_step(moment);
        tell_step(record_, moment, checker_);
        checker_.end_step();
    }

    /// One more than there are, so that some step does not exist.
    Indices some_steps() { return some_of(oracle_.last_moment() + 2, oracle_.is_search() ? 5 : 2); }

    void ask_of_one(Index world) {
        checker_.ask(Set{}.set(world));
        questions().why_not(world);
        for (const Index step : some_steps()) questions().holds_possible(world, step);
        if (!oracle_.survivors()[world]) ask_of_several({world});
    }

    void ask_of_several(const Indices& worlds) {
        List<Index> list;
        Set set;
        for (const Index world : worlds) {
            list.push(world);
            set.set(world);
        }
        checker_.ask(set);
        questions().fate_of(list, dice_.below(oracle_.last_moment() + 1));
        questions().fate_of(list, SIZE_MAX);
        checker_.end_story();
    }

    void ask_of_stranger() {
        checker_.ask({});
        questions().why_not(absent);
        questions().holds_possible(absent, 0);
        questions().fate_of({}, 0);
    }

    void ask_of_survivor(Index world) {
        constexpr Index most = 6;
        ask_of_several({world});
        const List<Rival> trail = trail_of(record_, world, most);
        EXPECT_LE(trail.size(), most);
        for (const Rival& rival : trail) checker_.hear(rival);
    }

    Questions questions() { return {record_, checker_}; }

    const Record& record_;
    const Oracle& oracle_;
    Census& census_;
    Checker checker_;
    Dice dice_{size_of(oracle_.shown(0)) + oracle_.script.claims.size()};
};

}  // namespace reference
