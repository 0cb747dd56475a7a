// The findings about liars, secrets and change. findings.hpp has the rest, and the terms.
//
// A field has its value as at the moment of the finding, unless it says otherwise.
#pragma once

#include <cheryl/argument/reason.hpp>

namespace cheryl::detail::argument {

/// How many fields a finding may speak of. A world that is a plain tuple has no names for them.
constexpr Index named_fields(const table::Words& words) {
    return words.field_count() == 0 || words.field_name(0).empty() ? 0 : words.field_count();
}

/// A speech by someone who may not be truthful, argued by cases: one for each manner of speaking
/// that they have in some world. The worlds are those of the agents' that come to this moment, less
/// any that fall at a speech which the script puts before this one. Fields are as they were then.
struct Speech {
    struct Branch {
        HabitKind manner = HabitKind::tells_truth;
        Some worlds{};
        Some kept{};
        Index unsure = 0;  // of those that fall: the claim suits the manner, but is not known to

        // Some fields. In the compiler they may go unsought.
        List<Index> marks{};    // each has one value in these worlds, and in no other branch
        List<Index> given{};    // each has one value in these worlds, but not in all branches
        List<Index> follows{};  // each has one value in those kept, but not in these worlds
    };

    Index moment = 0;
    Index step = absent;
    List<Branch> branches{};

    Index survivor = absent;  // one that is kept, if any is
    List<Index> settled{};    // fields with one value in all that are kept, but not in all before
    List<Index> examples{};   // some that fall, whose reasons are told next
};

/// Someone who lies in some worlds says whether a claim is true. Of the agents' worlds that are
/// left, the answer is "yes" in these, and "no" in those.
struct Answered {
    Index moment = 0;
    Index step = absent;
    Some yes{};
    Some no{};
};

/// After a moment an agent cannot tell two of the agents' worlds apart.
struct Lapse {
    Index agent = absent;
    Index world = absent;
    Index other = absent;
};

/// Some steps of this moment give clues only if a claim was true. Of the agents' worlds that are
/// `left`, it was in these. Each agent is `aware`, and can always tell whether it was, or has a
/// lapse between a world in which it was and one in which it was not.
struct Conditional {
    Index moment = 0;
    Index claim = absent;
    bool is_sole = false;  // every step of the moment turns on it
    Some worlds{};
    Index left = 0;
    List<Index> aware{};
    List<Lapse> lapses{};
};

/// Something is told or shared at this moment. These agents take no part, and gain no clue.
struct Excluded {
    Index moment = 0;
    List<Index> agents{};
};

/// A step of this moment gives a field a value. Of the `count` worlds that are meant, that is a new
/// one in `changed`. Those are the agents' worlds that are left or, in a story, its world alone.
struct Became {
    Index moment = 0;
    Index clue = absent;
    Index world = absent;  // of the story
    Index count = 0;
    Index changed = 0;

    /// The worlds in which it changes, by its values before and after. Of many, the first few.
    List<Some> ways{};

    /// Those who do not always see it: it changes in `world`, and comes to something else in
    /// `other`. In a story, `world` is the story's.
    List<Lapse> lapses{};
};

}  // namespace cheryl::detail::argument
