// Hears findings, and holds each against the reference. A kind that it does not take would leave it
// abstract, and so cannot be added without a check.
#pragma once

#include "check_conclusion.hpp"
#include "check_eliminations.hpp"
#include "check_events.hpp"
#include "check_folds.hpp"
#include "check_replies.hpp"
#include "check_story.hpp"

namespace reference {

class Checker final : public Listener {
public:
    Checker(const Oracle& oracle, const Words& words, Census& census)
        : oracle_{oracle},
          words_{words},
          census_{census},
          steps_{oracle, words, census},
          events_{oracle, words, census},
          story_{oracle, census},
          replies_{oracle, census} {}

    // Findings do not say what they are in reply to, or that there are no more.
    void begin_step(Index moment) { steps_.begin_step(moment); }
    void ask(const Set& worlds) { replies_.ask(worlds); }
    void end_step() { steps_.end_step(); }
    void end_story() { story_.end_story(); }

    void hear(const Step& it) override {
        check_step(oracle_, counted("Step", it));
        begin_step(it.moment);
    }

    void hear(const Loop& it) override { check_loop(oracle_, counted("Loop", it)); }
    void hear(const Start& it) override { steps_.check(counted("Start", it)); }
    void hear(const RuledOut& it) override { steps_.check(counted("RuledOut", it)); }
    void hear(const Thinned& it) override { steps_.check(counted("Thinned", it)); }
    void hear(const Narrowed& it) override { steps_.check(it); }
    void hear(const Confined& it) override { steps_.check(counted("Confined", it)); }
    void hear(const Standing& it) override { steps_.check(counted("Standing", it)); }
    void hear(const Checked& it) override { steps_.check(it); }

    void hear(const Sharpened& it) override {
        steps_.check(counted("Sharpened", it));
        events_.check(it);
    }

    void hear(const Speech& it) override {
        steps_.account_for(events_.check(counted("Speech", it)));
    }
    void hear(const Answered& it) override { events_.check(counted("Answered", it)); }
    void hear(const Conditional& it) override { events_.check(counted("Conditional", it)); }
    void hear(const Excluded& it) override { events_.check(counted("Excluded", it)); }
    void hear(const Became& it) override { events_.check(it); }

    void hear(const Pattern& it) override { check_pattern(oracle_, counted("Pattern", it)); }
    void hear(const Lull& it) override { check_lull(oracle_, counted("Lull", it)); }
    void hear(const Ledger& it) override { check_ledger(oracle_, counted("Ledger", it)); }

    void hear(const Story& it) override { story_.check(counted("Story", it)); }
    void hear(const Scene& it) override { story_.check(it); }
    void hear(const Sees& it) override { story_.check(counted("Sees", it)); }
    void hear(const Follows& it) override { story_.check(counted("Follows", it)); }
    void hear(const Case& it) override { story_.check(counted("Case", it)); }
    void hear(const Rival& it) override { story_.check(counted("Rival", it)); }
    void hear(const Hinted& it) override { story_.check(counted("Hinted", it)); }

    void hear(const Abridged& /*it*/) override {
        ++census_[story_.is_in_scene() ? "Abridged scene" : "Abridged reply"];
        steps_.abridge();
        story_.abridge();
        replies_.abridge();
    }

    void hear(const Fate& it) override { replies_.check(it); }
    void hear(const Holding& it) override { replies_.check(it); }
    void hear(const Share& it) override { replies_.check(counted("Share", it)); }
    void hear(const Remnant& it) override { replies_.check(counted("Remnant", it)); }

    void hear(const Agreed& it) override { check_agreed(oracle_, words_, counted("Agreed", it)); }
    void hear(const Conclusion& it) override { check_conclusion(oracle_, it, census_); }

private:
    /// A finding that has kinds of its own is counted by its check.
    template <class Finding>
    const Finding& counted(std::string_view kind, const Finding& it) {
        ++census_[kind];
        return it;  // NOLINT(bugprone-return-const-ref-from-parameter): it is used at once
    }

    const Oracle& oracle_;
    const Words& words_;
    Census& census_;
    EliminationChecker steps_;
    EventChecker events_;
    StoryChecker story_;
    ReplyChecker replies_;
};

}  // namespace reference
