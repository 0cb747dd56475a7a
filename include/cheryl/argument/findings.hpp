// All that an explanation can say. A finding states one thing that can be checked, and a sentence
// only puts one into words.
//
// A moment is the number of a step, or 0 for the start. "The reader's" worlds are those that
// `counts` counts. "The agents'" are the same but for asides, which they do not hear. A world keeps
// its number as its fields change.
#pragma once

#include <cheryl/argument/conclusion.hpp>
#include <cheryl/argument/events.hpp>

#include <cstdint>

namespace cheryl::detail::argument {

// The eliminations

/// The reader begins with so many worlds.
struct Start {
    Index count = 0;
};

/// These steps of the script make this moment.
struct Step {
    Index moment = 0;
    List<Index> steps{};
    Range label{};
    Index loop = absent;  // the innermost that they are in
    Index round = 0;      // of that, from 1
};

constexpr Step step_at(const Record& record, Index moment) {
    const logic::Program::Moment& it = record.trace().program.moments[moment];
    return {moment, record.steps_at(moment), it.label, it.loop, it.round};
}

/// The first round of this loop begins.
struct Loop {
    Index step = absent;
    Index moment = 0;
};

/// These worlds fall at this moment. The reason is about the first. Its outermost links decide the
/// matter, and are as true of the others, which each agent in those links takes for the first.
struct RuledOut {
    Index moment = 0;
    List<Index> worlds{};
    Reason reason{};
};

/// These of the agents' worlds fall at this moment, of the `before` that there were. They are named
/// only if they are few, and nothing shorter says which they are.
struct Thinned {
    Index moment = 0;
    List<Index> steps{};
    Some fallen{};
    Index before = 0;
};

/// The agents' worlds that are left have just these values of a clue or, unless `kept`, these are
/// all the values that they lose at this moment. There is one world for each value, in their order.
struct Narrowed {
    Index moment = 0;
    Index clue = absent;
    bool kept = false;
    List<Index> worlds{};
};

/// In these fields, each of the agents' worlds that is left has the values of one of these. Some
/// world that falls at this moment does not.
struct Confined {
    Index moment = 0;
    List<Index> fields{};
    List<Index> worlds{};
};

/// An agent could not tell two worlds apart before this moment, and now can. The agents have ruled
/// out neither. In a search, both are searched worlds.
struct Sharpened {
    Index moment = 0;
    Index agent = absent;
    Index world = absent;
    Index other = absent;

    /// After a secret: the fields that the agent knows in each of those worlds, or each in which
    /// the `condition` held, and in some of them did not know before.
    List<Index> learned{};
    Index condition = absent;
};

/// What remains at a moment: the reader's worlds, and the number of the agents'.
struct Standing {
    Index moment = 0;
    Some shown{};
    Index open = 0;
};

/// A check is made at this moment, in the worlds that the reader has. It fails in
/// `fails_in` for the reason given or, if that is absent, in none. With no world to hold in, it
/// fails too. In a puzzle with events, one that holds has the reason in the first of those worlds.
struct Checked {
    Index number = 0;  // among all the times that any check is made
    Index step = absent;
    Index moment = 0;
    Some shown{};
    Index fails_in = absent;
    Reason reason{};
};

// Several steps at once

/// The range of one field among the agents' worlds, and how far each end moves in a round. An end
/// that does not move is only a bound.
struct Shift {
    Index field = 0;
    std::int64_t low = 0;
    std::int64_t high = 0;
    std::uint64_t rise = 0;
    std::uint64_t drop = 0;

    [[nodiscard]] constexpr Shift after(Index rounds) const {
        return {field, static_cast<std::int64_t>(static_cast<std::uint64_t>(low) + rounds * rise),
                static_cast<std::int64_t>(static_cast<std::uint64_t>(high) - rounds * drop), rise,
                drop};
    }
};

/// These moments are so many rounds, each of which says what the round before it did. Each narrows
/// the ranges as stated, and rules out just those of the agents' worlds that this leaves outside.
/// So did the round before the first.
struct Pattern {
    static constexpr Index most_fields = 8;

    Range moments{};
    Index rounds = 0;
    Index fields = 0;
    Shift shifts[most_fields]{};  // as they stand before the first of the rounds
};

/// Each of these moments repeats an earlier line, and neither the reader nor the agents lose a
/// world at any. None is news to anyone. Values may change, and a world outside a search may fall.
struct Lull {
    Range moments{};
};

/// For some moments, which of the agents' worlds fall at each, and how many are left.
struct Ledger {
    struct Row {
        Step step{};
        Some fallen{};
        Index left = 0;
    };

    Range moments{};
    List<Row> rows{};
};

// The story of one world

/// This world survives, as one of so many. The story has so many scenes, and tells `told` of them.
struct Story {
    Index world = absent;
    Index survivors = 0;
    Index scenes = 0;
    Index told = 0;
    bool is_tail = false;      // it tells just the last of them
    bool has_repeats = false;  // some scene stands for several lines, or rounds
};

/// Several worlds survive, and all end with this one's value in each of these fields.
struct Agreed {
    Index world = absent;
    List<Index> fields{};
};

/// Something in the dialogue that is true of the story's world. The dialogue comes to `step` so
/// many `times`, and this is the last. Lines that plead the same ignorance count as one.
struct Scene {
    enum class Kind {
        line,      // the line `step` makes this moment, as it did the moment `first`
        check,     // the check `step` holds in the world
        loop_end,  // so does the claim of the `until` at `step`, which ends the loop
        endless    // that claim is false in the world, and the loop never ends
    };

    Kind kind = Kind::line;
    Index step = absent;
    Index moment = 0;
    Index world = absent;
    Index first = 0;
    Index times = 1;

    /// How far the rivals of those who know are followed.
    enum class Reach { none, nearest, whole };

    Reach reach = Reach::whole;
    bool tells_of_hearers = true;  // unless a check is about to show what they have learned
};

/// What an agent has to go on in a world, at a moment.
struct Sees {
    Index agent = absent;
    Index moment = 0;
    Index world = absent;
    Outlook outlook{};

    /// At `outlook.since`, the agent held just these values of a clue possible: one world for each.
    Index clue = absent;
    List<Index> values{};

    /// If the agent knows, and has lost no rival since then: the last alternatives to go, which the
    /// agent held possible just before this moment and not after it. A clue may have parted them.
    Loss last_to_go{};

    // How it stands to the sentences around it.
    ClaimKind tense = ClaimKind::fact;
    bool tells_rivals = false;
    bool is_same_agent = false;
    bool is_same_moment = false;  // as well, so what is possible has just been said
};

/// One outermost link, and those under it.
struct Follows {
    Reason reason{};
};

/// A claim is true at a moment in a world, and why. The speaker holds that world possible, or so
/// does someone in an earlier case.
struct Case {
    Index claim = absent;
    Index moment = 0;
    Index world = absent;
    Reason reason{};
    bool is_sample = false;  // not every world that is held possible gets one
    bool is_nested = false;  // it is not the speaker who holds it possible
    bool is_past = false;    // the moment is earlier than that at which the scene is judged
};

/// A world that an agent took for another, and that the agents ruled out at a moment.
struct Rival {
    Index world = absent;
    Index moment = 0;
    Reason reason{};

    Index agent = absent;  // or absent, for a group or the reader
    Index taken_for = absent;
    Index missed_at = 0;  // the moment at which the agent knows something, with this one gone

    bool is_sample = false;   // it is the first of a few that stand for more who fell with it
    bool is_distant = false;  // the trail leads to it through worlds that are not told
};

/// A plain claim, which the reader alone hears at a moment, is true in just these of the worlds
/// that the reader began with. The agents have ruled out so many of them by then.
struct Hinted {
    Index moment = 0;
    Index claim = absent;
    Some worlds{};
    Index fallen = 0;
};

/// The section, or the list of shares, has more to it than is told.
struct Abridged {};

// Replies to questions

/// What becomes of a world: it falls at a moment, or is still there at that moment.
struct Fate {
    enum class Kind {
        falls,        // for the reader
        ruled_out,    // for the agents, later than that
        survives,     // to the end
        outside,      // it is outside the search, and the agents rule it out at this moment
        unfollowed,   // it is outside the search, and the agents have it at least to this moment
        gone,         // the agents have ruled it out by this moment
        supposed,     // the agents have it at this moment, and what follows supposes that it is so
        unlisted,     // the search did not list it
        impossible,   // the table does not have it
        no_such_step  // this moment is the last
    };

    Kind kind = Kind::falls;
    Index world = absent;
    Step step{};
};

/// What an agent holds possible in a world, at a moment, and whether they are now all alike. It is
/// not counted where a search has not listed it all.
struct Holding {
    Index agent = absent;
    Index moment = 0;
    Index world = absent;
    Outlook outlook{};
    bool knows = false;
    bool began_alike = false;  // as well
};

/// Of the worlds that were asked about, so many fall at this moment. At moment 0, that is all of
/// them, whenever they fall.
struct Share {
    Step step{};
    Index count = 0;
    bool is_outside = false;  // of the search: said at moment 0, if the first of them is
};

/// And these are left at this moment, which is `absent` for the end. It is never later than a
/// search has followed them all.
struct Remnant {
    Index moment = absent;
    Some worlds{};
};

/// Whoever words findings, or checks them, must take every kind.
class Listener {
public:
    constexpr virtual void hear(const Start&) = 0;
    constexpr virtual void hear(const Step&) = 0;
    constexpr virtual void hear(const Loop&) = 0;
    constexpr virtual void hear(const RuledOut&) = 0;
    constexpr virtual void hear(const Thinned&) = 0;
    constexpr virtual void hear(const Narrowed&) = 0;
    constexpr virtual void hear(const Confined&) = 0;
    constexpr virtual void hear(const Sharpened&) = 0;
    constexpr virtual void hear(const Speech&) = 0;
    constexpr virtual void hear(const Answered&) = 0;
    constexpr virtual void hear(const Conditional&) = 0;
    constexpr virtual void hear(const Excluded&) = 0;
    constexpr virtual void hear(const Became&) = 0;
    constexpr virtual void hear(const Standing&) = 0;
    constexpr virtual void hear(const Checked&) = 0;
    constexpr virtual void hear(const Pattern&) = 0;
    constexpr virtual void hear(const Lull&) = 0;
    constexpr virtual void hear(const Ledger&) = 0;
    constexpr virtual void hear(const Story&) = 0;
    constexpr virtual void hear(const Scene&) = 0;
    constexpr virtual void hear(const Sees&) = 0;
    constexpr virtual void hear(const Follows&) = 0;
    constexpr virtual void hear(const Case&) = 0;
    constexpr virtual void hear(const Rival&) = 0;
    constexpr virtual void hear(const Hinted&) = 0;
    constexpr virtual void hear(const Abridged&) = 0;
    constexpr virtual void hear(const Fate&) = 0;
    constexpr virtual void hear(const Holding&) = 0;
    constexpr virtual void hear(const Share&) = 0;
    constexpr virtual void hear(const Remnant&) = 0;
    constexpr virtual void hear(const Agreed&) = 0;
    constexpr virtual void hear(const Conclusion&) = 0;

protected:
    constexpr Listener() = default;
    ~Listener() = default;
};

}  // namespace cheryl::detail::argument
