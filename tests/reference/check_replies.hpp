// Checks the replies to questions about some worlds.
#pragma once

#include <gtest/gtest.h>

#include "check_eliminations.hpp"

#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wswitch"

namespace reference {

class ReplyChecker {
public:
    ReplyChecker(const Oracle& oracle, Census& census) : oracle_{oracle}, census_{census} {}

    /// These worlds are about to be asked about.
    void ask(const Set& worlds) { asked_ = worlds; }

    void check(const Fate& it) const {
        check_step(oracle_, it.step);
        const Index moment = it.step.moment;
        const bool is_last = moment == oracle_.last_moment();
        const bool is_stranger = it.world == absent && asked_.none();
        const auto is_in = [&](const Set& set) {
            return it.world != absent && (set & asked_)[it.world];
        };
        const auto expect = [&](std::string_view kind, bool holds) {
            ++census_[kind];
            EXPECT_TRUE(holds) << kind << " of world " << it.world << " at " << moment;
        };
        const Set beyond = oracle_.is_search() ? ~oracle_.shown(0) : Set{};
        using enum Fate::Kind;
        switch (it.kind) {
            case falls: return expect("Fate::falls", is_in(oracle_.unshown_at(moment)));
            case ruled_out:
                return expect("Fate::ruled_out",
                              is_in(oracle_.closed_at(moment) & ~oracle_.shown(moment - 1)));
            case survives: return expect("Fate::survives", is_last && is_in(oracle_.survivors()));
            case outside:
                return expect("Fate::outside", is_in(beyond & oracle_.unheard_at(moment)));
            case unfollowed:
                return expect("Fate::unfollowed", is_in(beyond & oracle_.heard(moment)));
            case gone: return expect("Fate::gone", is_in(~oracle_.heard(moment)));
            case supposed: return expect("Fate::supposed", is_in(oracle_.heard(moment)));
            case unlisted: return expect("Fate::unlisted", is_stranger && oracle_.is_search());
            case impossible: return expect("Fate::impossible", is_stranger && !oracle_.is_search());
            case no_such_step: return expect("Fate::no_such_step", is_last);
        }
    }

    void check(const Holding& it) const {
        ++census_[!it.outlook.is_counted ? "Holding, not counted"
                  : it.knows             ? "Holding, knows"
                                         : "Holding, doubts"];
        ASSERT_TRUE((oracle_.members(it.world) & asked_ & oracle_.heard(it.moment)).any());
        EXPECT_TRUE(it.outlook.is_counted || oracle_.is_search());
        check_outlook(oracle_, it.outlook, it.agent, it.moment, it.world);
        const Set possible = oracle_.possible(it.agent, it.moment, it.world);
        EXPECT_EQ(it.knows, it.outlook.is_counted && oracle_.is_one_world(possible, it.moment));
        EXPECT_EQ(it.began_alike, it.knows && oracle_.is_one_world(possible));
    }

    void check(const Share& it) {
        check_step(oracle_, it.step);
        const Index moment = it.step.moment;
        const Set share = moment == 0 ? asked_ : left(moment - 1) & ~left(moment);
        EXPECT_EQ(it.count, size_of(share));
        if (it.is_outside) {
            EXPECT_TRUE((asked_ & ~oracle_.shown(0)).any());
        }
        untold_ = moment == 0 ? asked_ : untold_ & ~share;
    }

    void abridge() { untold_.reset(); }

    /// Every world is accounted for.
    void check(const Remnant& it) const {
        const Set remnant = left(it.moment == absent ? oracle_.last_moment() : it.moment);
        check_some(oracle_, it.worlds, remnant);
        EXPECT_TRUE((untold_ & ~remnant).none());
    }

private:
    /// Those of the worlds asked about that the reader has or, outside a search, the agents.
    [[nodiscard]] Set left(Index moment) const {
        return asked_ & (oracle_.shown(moment) | (oracle_.heard(moment) & ~oracle_.shown(0)));
    }

    const Oracle& oracle_;
    Census& census_;
    Set asked_;
    Set untold_;  // those of them that are in no share so far
};

}  // namespace reference

#pragma GCC diagnostic pop
