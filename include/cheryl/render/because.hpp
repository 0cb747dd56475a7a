// A reason, as the part of a sentence that follows a colon.
#pragma once

#include <cheryl/render/habit_words.hpp>

#include <string_view>
#include <utility>

namespace cheryl::detail::render {

class Because {
public:
    /// `subjects` are the worlds that the sentence has already named, which "it" or "them" can
    /// mean.
    constexpr Because(Terms terms, Mood mood, const List<Index>& subjects = {})
        : terms_{terms}, mood_{mood}, subjects_{subjects} {}

    /// Says that the sentence before has given the clues of a link's agent.
    constexpr Because&& knowing(const Link& link) && {
        last_knower_ = {terms_.script.claims[link.claim].agent, link.world, link.moment};
        return std::move(*this);
    }

    /// The links from `first` on.
    [[nodiscard]] constexpr String text(const Reason& reason, Index first = 0) && {
        constexpr Index most_clauses = 6;
        Index next = first;
        const Link* last = first > 0 ? &reason[first - 1] : nullptr;
        for (Index clauses = 0; next < reason.size() && clauses < most_clauses; ++clauses) {
            const Link& link = reason[next];
            if (goes_without_saying(link) && next + 1 < reason.size()) {
                ++next;
                continue;
            }
            moment_ = link.moment;
            if (last != nullptr) join(*last, link);
            if (supposed_at_ != absent && link.depth <= supposed_at_) supposed_at_ = absent;
            last = &link;
            ++next;
            List<Index> more_clues;
            while (next < reason.size() && knows_too(link, reason[next])) {
                more_clues.push(terms_.script.claims[reason[next].claim].clue);
                ++next;
            }
            clause(link, more_clues);
        }
        if (next < reason.size()) out_ << "; and so on";
        return out_;
    }

private:
    static constexpr Index most_rivals = 3;  // that a sentence names

    [[nodiscard]] constexpr String name(Index world) const {
        return named_now(terms_, moment_, world);
    }

    [[nodiscard]] constexpr std::string_view verb(std::string_view is, std::string_view would,
                                                  std::string_view would_have) const {
        return in_mood(mood(), is, would, would_have);
    }

    [[nodiscard]] constexpr Mood mood() const {
        return mood_ == Mood::is && supposed_at_ != absent ? Mood::would : mood_;
    }

    /// That a member of a crowd has, or lacks, a value.
    [[nodiscard]] constexpr bool goes_without_saying(const Link& link) const {
        return link.is_of_member && link.kind == Link::Kind::fact && link.depth == 0;
    }

    /// Whether two links are of values that one agent knows at once, as in "knows a and b".
    [[nodiscard]] constexpr bool knows_too(const Link& one, const Link& other) const {
        const Script::Claim& a = terms_.script.claims[one.claim];
        const Script::Claim& b = terms_.script.claims[other.claim];
        return a.kind == ClaimKind::knows_value && b.kind == a.kind && a.agent != absent &&
               a.agent == b.agent && one.holds && other.holds && one.world == other.world &&
               one.moment == other.moment && one.depth == other.depth;
    }

    /// The words between one clause and the next.
    constexpr void join(const Link& previous, const Link& link) {
        if (previous.kind == Link::Kind::supposed) {
            out_ << (previous.object_holds ? ", then " : ", this case would be ruled out, since ");
        } else if (previous.is_followed) {
            out_ << (previous.holds ? ", since " : ", but ");
        } else if (link.kind == Link::Kind::reading && link.depth == previous.depth) {
            out_ << ", so ";
        } else if (link.depth < previous.depth && link.world == previous.world &&
                   link.depth == supposed_at_) {
            out_ << "; and as things are, ";
        } else if (link.depth > previous.depth) {
            out_ << ", where ";
        } else if (link.depth == previous.depth) {
            out_ << (link.depth == 0 && link.kind != Link::Kind::fact ? "; and " : ", and ");
        } else {
            out_ << "; and back in " << name(link.world) << ", ";
        }
    }

    /// `more_clues` are further clues that its agent knows.
    constexpr void clause(const Link& link, const List<Index>& more_clues) {
        const Script::Claim& claim = terms_.script.claims[link.claim];
        Phrasing phrasing{terms_.script, out_};
        const bool takes_a_time = link.kind != Link::Kind::fact && link.kind != Link::Kind::reading;
        if (takes_a_time && link.tense != ClaimKind::fact) out_ << time_of(link.tense) << ", ";
        switch (link.kind) {
            case Link::Kind::fact:
                if (!is_long_speech(terms_.script, link.claim))
                    return phrasing.claim(link.claim, link.holds, {});
                out_ << "what is said is " << (link.holds ? "true" : "false");
                return;
            case Link::Kind::count:
                if (claim.left == absent) return parts(link);
                return phrasing.count(claim, link.count, link.count, {});
            case Link::Kind::knows: return knows(link, more_clues);
            case Link::Kind::doubts: return doubts(link);
            case Link::Kind::cannot_tell: knower(link); return cannot_rule_out(link);
            case Link::Kind::common:
                out_ << verb("it is ", "it would be ", "it would have been ");
                phrasing.common_knowledge(claim, {});
                return why_it_is_common(link);
            case Link::Kind::chain: return chain(link);
            case Link::Kind::possibilities:
                knower(link);
                out_ << verb(claim.agent == absent ? " have " : " has ", " would have ",
                             " would have had ")
                     << possibilities_in(terms_, link, true);
                return;
            case Link::Kind::reading: return reading(link);
            case Link::Kind::supposed:
                if (supposed_at_ == absent) supposed_at_ = link.depth;
                return phrasing.supposed_steps(claim, {});
            case Link::Kind::speech: return speech(link);
            case Link::Kind::belief:
                knower(link);
                out_ << belief_in_words(terms_, link, mood());
                return;
        }
    }

    constexpr void speech(const Link& link) {
        out_ << manner_in_words(terms_, link, mood());
        if (link.rival == absent) return;
        out_ << ", and so must know that it is " << suiting(link.manner) << "; but ";
        knower(link);
        cannot_rule_out(link);
    }

    constexpr void cannot_rule_out(const Link& link) {
        out_ << verb(" cannot rule", " could not rule", " could not have ruled") << " out "
             << name(link.rival);
    }

    constexpr void reading(const Link& link) {
        const Index value = terms_.script.value_read_by(link.claim);
        if (value == absent) return Phrasing{terms_.script, out_}.claim(link.claim, link.holds, {});
        out_ << reading_in_words(terms_, value, absent, link.amount);
    }

    /// What a claim says that someone cannot rule out, or `absent` if it says something else.
    [[nodiscard]] constexpr Index left_open_by(Index claim) const {
        const Index known = denied_by(terms_.script, claim);
        if (known == absent || terms_.script.claims[known].kind != ClaimKind::knows_that)
            return absent;
        return denied_by(terms_.script, terms_.script.claims[known].left);
    }

    [[nodiscard]] constexpr bool are_all_left_open(Range group) const {
        for (Index i = group.begin; i < group.end; ++i)
            if (left_open_by(terms_.script.members[i]) == absent) return false;
        return true;
    }

    /// "exactly 2 of the 9 claims are true (...)". If all say "can't rule out", that is said once.
    constexpr void parts(const Link& link) {
        const Script& script = terms_.script;
        const Range group = script.claims[link.claim].group;
        const bool are_open = link.knower != absent && are_all_left_open(group);
        if (link.knower != absent) knower(link);
        if (link.knower != absent && !are_open)
            out_ << verb(" finds that ", " would find that ", " would have found that ");
        const Index least = script.claims[link.claim].least;
        const bool most_must_hold = 2 * least > group.size();
        if (most_must_hold && link.count < least && !are_open) return too_few(link, group);
        if (are_open)
            out_ << verb(" holds", " would hold", " would have held") << " exactly " << link.count
                 << " of the " << group.size() << " possible";
        else
            out_ << "exactly " << link.count << " of the " << group.size()
                 << (link.count == 1 ? " claims is true" : " claims are true");
        for (Index i = 0; i < link.count && i < argument::most_named; ++i) {
            const Index part = link.true_parts[i];
            out_ << (i == 0 ? " (" : "; ");
            Phrasing{script, out_}.inner(are_open ? left_open_by(part) : part, true, {});
        }
        if (link.count > argument::most_named) out_ << "; and so on";
        if (link.count > 0) out_ << ')';
    }

    /// Where most of some claims must be true, it is the false ones that are news.
    constexpr void too_few(const Link& link, Range group) {
        const Index count = group.size() - link.count;
        out_ << count << " of the " << group.size()
             << (count == 1 ? " claims is false" : " claims are false");
        Index named = 0;
        for (Index i = group.begin; i < group.end && named < argument::most_named; ++i) {
            const Index part = terms_.script.members[i];
            if (link.true_parts.contains(part)) continue;
            out_ << (named == 0 ? " (" : "; ");
            Phrasing{terms_.script, out_}.inner(part, false, {});
            ++named;
        }
        if (count > named) out_ << "; and so on";
        if (named > 0) out_ << ')';
    }

    /// A crowd has several worlds for each possibility, so its worlds are not counted.
    constexpr void why_it_is_common(const Link& link) {
        const Some& reached = link.outlook.possible;
        constexpr std::string_view reachable =
            " that any of them holds possible, or thinks that another might, and so on";
        if (!link.outlook.is_counted || terms_.is_crowd()) {
            out_ << ", as it is true in every case" << reachable;
        } else if (reached.count == 1) {
            out_ << ", as it is true, and none of them holds anything else possible";
        } else {
            out_ << ", as it is true in " << all_possibilities(reached.count) << reachable;
            if (reached.count <= most_rivals) out_ << ": " << listed(terms_.words, reached);
        }
    }

    /// "told May, Albert" or, further in, "Bernard, told 19,".
    constexpr void knower(const Link& link) {
        const Script::Claim& claim = terms_.script.claims[link.claim];
        const Index agent = link.knower != absent ? link.knower : claim.agent;
        if (agent == absent) return Phrasing{terms_.script, out_}.knower(claim, {});
        const bool is_introduced = agent == last_knower_.agent &&
                                   link.world == last_knower_.world &&
                                   link.moment == last_knower_.moment;
        last_knower_ = {agent, link.world, link.moment};
        if (is_introduced) {
            out_ << person(terms_, agent, link.world);
            return;
        }
        const String view = View{terms_, agent, link.world, link.outlook.held}.as_participle();
        if (link.depth == 0 && mood_ != Mood::is && !terms_.is_crowd())
            out_ << view << ", " << person(terms_, agent, link.world);
        else
            out_ << person(terms_, agent, link.world) << ", " << view << ',';
    }

    constexpr void knows(const Link& link, const List<Index>& more_clues) {
        const Index agent = terms_.script.claims[link.claim].agent;
        knower(link);
        if (what_is_ruled_out(terms_.script, link) != absent)
            out_ << verb(" can rule out", " could rule out", " could have ruled out");
        else
            out_ << verb(agent == absent ? " know" : " knows", " would know", " would have known");
        // Where one possibility is left, it shows what is known. Otherwise that needs saying.
        if (more_clues.empty() && (link.outlook.possible.count > 1 || link.knew_anyway))
            out_ << what_is_known(terms_, link);
        else
            out_ << object_of(terms_.script, link);
        for (Index i = 0; i < more_clues.size(); ++i)
            out_ << separator(i + 1, more_clues.size() + 1)
                 << clue_in_words(terms_.script, more_clues[i], agent);
        if (link.outlook.is_counted) grounds(link, more_clues.empty());
    }

    /// What is left for one who knows, and the rivals that have fallen. Which of them mattered is
    /// known only if the link `stands_alone`, and not for several things that are known at once.
    constexpr void grounds(const Link& link, bool stands_alone) {
        const Outlook& outlook = link.outlook;
        const Index left = outlook.possible.count;
        const bool is_late = outlook.since > 0;
        if (stands_alone && link.knew_anyway) {
            out_ << ", as " << truth_of(terms_.script, link) << " in "
                 << all_possibilities(left + outlook.rivals) << " that fitted "
                 << after_step(outlook.since);
            return;
        }
        if (left == 1 && outlook.rivals > 0) {
            out_ << ", as " << all_rivals(outlook, "alternative");
            return how_they_fell(outlook);
        }
        if (left == 1) {
            out_ << (is_late ? ", as nothing else that remains fits" : ", as nothing else fits");
            return;
        }
        out_ << ", as " << truth_of(terms_.script, link) << " in " << all_possibilities(left)
             << (is_late || outlook.rivals > 0 ? " that still fit" : " that fit");
        const bool are_named = left <= most_rivals && !terms_.is_crowd();
        if (are_named) out_ << ", " << listed_now(terms_, link.moment, outlook.possible);
        if (stands_alone && !link.exceptions.empty()) return exceptions(link);
        if (outlook.rivals > most_rivals || (outlook.rivals > 0 && outlook.lost.empty()))
            out_ << ", now that " << counted(outlook.rivals, "other has", "others have")
                 << " fallen";
        else if (outlook.rivals > 0)
            out_ << (are_named ? ", after " : " after ")
                 << losses(terms_.words, outlook, most_rivals);
    }

    /// ", and the only case in which it was true, (8, 16), fell at step 3".
    constexpr void exceptions(const Link& link) {
        Outlook those;
        those.since = link.outlook.since;
        those.lost = link.exceptions;
        for (const Loss& loss : link.exceptions) those.rivals += loss.worlds.count;
        out_ << ", and " << all_rivals(those, "case") << " in which it was "
             << (what_is_ruled_out(terms_.script, link) == absent ? "not" : "true");
        how_they_fell(those);
    }

    /// "the only alternative", or "all 5 alternatives".
    static constexpr String all_rivals(const Outlook& outlook, std::string_view noun) {
        String text = String::of("the only ");
        if (outlook.rivals > most_rivals) text = String::of("all ", outlook.rivals, ' ');
        return String::of(text, noun, outlook.rivals == 1 ? "" : "s",
                          outlook.since > 0 ? " left" : "");
    }

    /// ", (1, 2), fell at step 1".
    constexpr void how_they_fell(const Outlook& outlook) {
        if (outlook.lost.size() == 1 && outlook.rivals <= most_rivals)
            out_ << ", " << listed(terms_.words, outlook.lost[0].worlds) << ',';
        out_ << " fell";
        if (outlook.lost.size() == 1) out_ << " at step" << glue << outlook.lost[0].moment;
        if (outlook.lost.size() > 1) out_ << ", " << losses(terms_.words, outlook, most_rivals, "");
    }

    constexpr void doubts(const Link& link) {
        knower(link);
        out_ << verb(" cannot tell ", " could not tell ", " could not have told ");
        const bool may_use_pronoun = supposed_at_ != 0 || subjects_.size() <= 1;
        if (may_use_pronoun && (link.depth > 0 || subjects_.size() == 1))
            out_ << "it from " << name(link.rival);
        else if (may_use_pronoun && subjects_.contains(link.rival))
            out_ << "them apart";
        else
            out_ << name(link.world) << " from " << name(link.rival);
        const Script::Claim& claim = terms_.script.claims[link.claim];
        if (claim.kind == ClaimKind::knows) return;
        out_ << ", and so "
             << verb(claim.agent == absent ? "do not know" : "does not know", "would not know",
                     "would not have known")
             << object_of(terms_.script, link);
    }

    /// "Ann cannot tell (1, 2) from (1, 0), nor can Ben tell (1, 0) from (3, 0)". A long one loses
    /// its middle.
    constexpr void chain(const Link& link) {
        constexpr Index most = 12;
        const List<argument::Hop> hops = hops_to_tell(terms_.script, link);
        if (hops.empty()) {
            out_ << "a chain of look-alikes leads to " << name(link.rival);
            return;
        }
        out_ << "there is a chain of look-alikes: " << name_within(terms_.script, hops[0].agent)
             << verb(" cannot tell ", " could not tell ", " could not have told ")
             << name(link.world) << " from " << name(hops[0].world);
        const Index shown = hops.size() <= most + 1 ? hops.size() : most;
        for (Index i = 1; i < shown; ++i)
            out_ << verb(", nor can ", ", nor could ", ", nor could ")
                 << name_within(terms_.script, hops[i].agent)
                 << verb(" tell ", " tell ", " have told ") << name(hops[i - 1].world) << " from "
                 << name(hops[i].world);
        if (shown < hops.size())
            out_ << ", and " << hops.size() - shown << " more such links lead to "
                 << name(link.rival);
    }

    struct Knower {
        Index agent = absent;
        Index world = absent;
        Index moment = absent;
    };

    Terms terms_;
    Mood mood_;
    List<Index> subjects_;
    Index moment_ = 0;            // of the link that is being worded
    Knower last_knower_;          // whose clues have just been given
    Index supposed_at_ = absent;  // the depth of the outermost supposing that is open
    String out_;
};

/// A reason that is about one world, which has just been named.
constexpr String because(Terms terms, Mood mood, const Reason& reason, Index world) {
    List<Index> subject;
    subject.push(world);
    return Because{terms, mood, subject}.text(reason);
}

}  // namespace cheryl::detail::render
