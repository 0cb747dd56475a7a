// All that the words of a line can refer to, or depend on. The declared names are in the plain
// form.
#pragma once

#include <cheryl/meaning/nodes.hpp>

namespace cheryl::detail::meaning {

using english::Form;
using english::Helper;
using english::Part;
using english::PartId;
using english::Sort;
using english::Syntax;
using english::Verb;
using english::Who;
namespace adverb = english::adverb;
namespace with = english::with;

inline constexpr PartId no_part = PartId::none;

constexpr bool is_within(const Part& part, Range all) {
    return all.begin <= part.source.begin && part.source.end <= all.end;
}

/// Who speaks the line.
struct Voice {
    bool speaks = false;    // "I" is someone
    bool is_agent = false;  // who can know things
    Person you = no_one;
    Person hearer = no_one;  // if one is named
    Range speakers{};        // in `PlainForm::groups`
};

/// What the words are inside of. A rule that changes it puts it back.
struct Scope {
    Person they = no_one;         // the innermost subject in the third person
    Person each = no_one;         // and the innermost that is "everyone" or the like
    Index subjects = 0;           // how many there are
    Index among = 0;              // how many people the innermost is one of
    Index first_clause = 0;       // of those inside the innermost
    Person each_of_you = no_one;  // if that is "each of you"
    bool lists_you = false;       // or if it is "you and Ben", without "I"
    Person knower = no_one;       // whose knowledge this is the object of
    NodeId filter = none;         // the "whose hat is red" of the subject
    NodeId others = none;         // a list: what "the others" are
    NodeId item = none;           // what "it" is, after "such that"
    NodeId counted = none;        // the list that is being gone through, for "the largest"
    Person supposed = no_one;     // who "he" is, inside a supposing
    Index subjects_outside = 0;   // of that supposing
    Index owned = absent;         // a noun: a group of people is only those who have one
    bool supposing = false;
    bool supposes_sight = false;  // "if Ann saw"
    bool past = false;
    bool in_condition = false;  // of a step
    bool in_object = false;     // of a verb of knowing
    bool in_count = false;      // of people or things
    bool plain_only = false;    // as in "how many"
    bool denied = false;        // by "not" or "none"
    bool unasserted = false;    // by "or", "if" or a count
    bool questioned = false;    // so that "any" is "some"
};

/// What the line has said so far.
struct SoFar {
    List<NodeId> clauses;     // in the order that they end
    NodeId spelled = none;    // the last verb of knowing that was not left out
    NodeId subject = none;    // of the last fact, unless a topic came after it
    NodeId list = none;       // the last list of values, which "them" could be
    Index replies = 0;        // how many of the first clauses answer the question
    Index names_made_up = 0;  // for variables, with those that proved to be taken
    bool said_yes_or_no = false;
    bool after_stop = false;  // "but" or a full stop joins this claim to the last
    bool has_known = false;   // it has had a verb of knowing, or one that stands for that
    ClaimKind opening_time = ClaimKind::fact;  // that the sentence began with
    bool opened_in_past_tense = false;
    List<Index> leanings;        // beside `Syntax::parts`: see resolve/verbatim.hpp
    List<PartId> adverb_takers;  // beside `Syntax::adverbs`
};

/// What the lines before it leave for it to refer to. A topic is a clause of knowing, such as "Ann
/// knows x", without its negation and tense.
struct Conversation {
    NodeId question = none;
    NodeId question_subject = none;  // the "x" of "is x even?"
    bool question_is_negative = false;
    bool question_is_to_all = false;   // "do any of you know?"
    bool question_is_to_some = false;  // "do Ann and Ben know?"
    bool question_is_fresh = false;    // every speech since has answered it
    bool has_last_step = false;
    Index heard = absent;        // the statement just above, if all heard it
    NodeId own_claim = none;     // of the last speech, about its speaker: for "So do I"
    NodeId last_known = none;    // the last topic anywhere that had no "that": for "it"
    NodeId last_subject = none;  // `SoFar::subject`, of the last question or line that all heard
    NodeId last_list = none;     // and its `SoFar::list`
    NodeId speech_topic = none;  // that, if the last speech gave it an object: for "I do"
    NodeId heard_topic = none;   // the last in a line that all heard: for "I know too"
    List<NodeId> agent_topics;   // the last of each agent: for "I still don't know"
};

struct Context {
    PlainForm& plain;
    const Syntax* line = nullptr;
    const Part* parts = nullptr;  // of the line
    Voice voice{};
    Scope scope{};
    SoFar so_far{};
    Conversation before{};
    List<NodeId> variables{};  // of each "for every" that is open

    // These go straight to the items, as a compiler counts every call against its limit.
    constexpr const Part& operator[](PartId id) const { return parts[Index(id)]; }
    constexpr const Node& operator[](NodeId id) const { return plain.nodes.begin()[Index(id)]; }

    /// To note how a node that has just been made was written.
    constexpr Node& written(NodeId id) { return plain.nodes[Index(id)]; }

    constexpr void begin(const Syntax& syntax) {
        line = &syntax;
        parts = syntax.parts.begin();
        voice = {};
        scope = {};
        so_far = {};
        if (!syntax.adverbs.empty()) so_far.adverb_takers = List<PartId>(syntax.adverbs.size());
        for (Index i = 0; i < syntax.adverbs.size(); ++i) so_far.adverb_takers[i] = no_part;
    }

    /// A person's name, where the line has one speaker.
    [[nodiscard]] constexpr Person named(Person who) const {
        if (voice.speakers.size() != 1 || plain.is_crowd()) return who;
        const Person speaker = plain.groups.begin()[voice.speakers.begin];
        if (who == the_hearer) return plain.hearer_of(speaker, voice.hearer);
        return who == the_speaker ? speaker : who;
    }

    /// How many agents the head of the line names, if they are several but not all; or 0.
    [[nodiscard]] constexpr Index few_present() const {
        const bool to_one = voice.speakers.size() == 1 && voice.hearer != no_one &&
                            plain.entry(voice.hearer).agent != absent &&
                            voice.hearer != named(the_speaker);
        const Index present = to_one ? 2 : voice.speakers.size();
        return voice.is_agent && present > 1 && present < plain.agents.size() ? present : 0;
    }

    /// Whether a claim here may be about what the speaker knows.
    [[nodiscard]] constexpr bool speaker_can_know() const {
        return voice.is_agent && !scope.plain_only && !(scope.in_count && plain.is_crowd());
    }
};

}  // namespace cheryl::detail::meaning
