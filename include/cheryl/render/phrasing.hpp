// Claims in English, built from their structure.
#pragma once

#include <cheryl/argument/steps.hpp>
#include <cheryl/render/mentions.hpp>
#include <cheryl/render/wording.hpp>

#include <string_view>

namespace cheryl::detail::render {

/// How a claim is being said.
struct Voice {
    Index speaker = absent;  // who is "I"
    bool past = false;
    bool nested = false;  // inside another claim, where a comma would mislead
    bool they = false;    // a member of the crowd has just been named
    bool would = false;   // it is what a supposed step would lead to
};

/// What a claim denies, or `absent` if it is no denial.
constexpr Index denied_by(const Script& script, Index claim) {
    const Script::Claim& it = script.claims[claim];
    return it.kind == ClaimKind::negation && it.label.empty() ? it.left : absent;
}

class Phrasing {
public:
    constexpr Phrasing(const Script& script, String& out) : script_{script}, out_{out} {}

    /// Says the claim or, unless `holds`, its opposite.
    constexpr void claim(Index number, bool holds, Voice voice) {
        const Script::Claim& it = script_.claims[number];
        if (is_about_member(it) && (voice.they || voice.speaker == any_member)) {
            out_ << (voice.they ? "they are " : "I am ") << (holds ? "" : "not ")
                 << script_.words(script_.clues[it.clue].noun);
        } else if (!it.label.empty() || is_worded_by_clue(it)) {
            as_written(number, holds);
        } else if (it.kind == ClaimKind::negation) {
            claim(it.left, !holds, voice);
        } else if (!holds && is_one_of_two(it)) {
            equivalence(it, voice);
        } else if (it.kind == ClaimKind::count || it.kind == ClaimKind::headcount) {
            if (!holds) our_words("it is false that ");
            count(it, it.least, it.most, voice);
        } else if (it.kind == ClaimKind::at_first || it.kind == ClaimKind::just_before) {
            our_words(it.kind == ClaimKind::at_first ? "at first " : "just before, ");
            voice.past = true;
            part(it.left, holds, voice, is_compound(it.left));
        } else if (it.kind == ClaimKind::supposing && holds) {
            supposed_steps(it, voice);
            out_ << ", then ";
            const Voice after{.speaker = voice.speaker, .they = voice.they, .would = true};
            part(it.left, true, after, is_compound(it.left));
        } else if (it.kind == ClaimKind::common_knowledge) {
            our_words(voice.past ? "it was " : "it is ") << (holds ? "" : "not ");
            common_knowledge(it, voice);
        } else if (it.kind == ClaimKind::could_say || it.kind == ClaimKind::would_say) {
            speech_allowed(it, holds, voice);
        } else if (it.is_knowledge()) {
            knowledge(it, holds, voice);
        } else if (!holds) {
            our_words("it is false that ");
            part(number, true, voice, true);
        } else if (const List<Index> parts = values_known(number); !parts.empty()) {
            knowledge_of_each(parts, voice);
        } else {
            pair(it, voice);
        }
    }

    /// A claim as a sentence. Only our own words get a capital: a user's `x` is not `X`.
    constexpr void speech(Index number, Index speaker) {
        sentence_start_ = out_.size();
        claim(number, true, {speaker});
    }

    /// What follows "know": nothing, a clue, "that ..." or "whether ...".
    constexpr void object(const Script::Claim& it, Voice voice) {
        if (it.clue != absent) out_ << ' ' << clue_in_words(script_, it.clue, it.agent);
        if (it.left == absent) return;
        voice.would = false;
        if (const Index value = script_.value_read_by(it.left); value != absent) {
            out_ << ' ' << clue_in_words(script_, value, it.agent);
            return;
        }
        out_ << (it.kind == ClaimKind::knows_whether ? " whether " : " that ");
        if (script_.is_crowd() && it.agent == any_member && voice.speaker != any_member)
            voice.they = true;
        inner(it.left, true, voice);
    }

    /// A claim inside other words, in brackets if it needs them.
    constexpr void inner(Index number, bool holds, Voice voice) {
        const Script::Claim& it = script_.claims[number];
        const bool is_list = it.kind == ClaimKind::count && it.label.empty();
        part(number, holds, voice, holds && (is_compound(number) || is_list));
    }

    /// "if Ben were told x and y", "if Ann said that ...".
    constexpr void supposed_steps(const Script::Claim& it, Voice voice) {
        voice.would = false;
        our_words("if ");
        if (it.steps.empty()) out_ << "nothing were said";
        for (Index i = it.steps.begin; i < it.steps.end; ++i) {
            const Script::Step& step = script_.supposed[i];
            const bool follows = i > it.steps.begin;
            if (follows) out_ << " and";
            if (!follows || !shares_its_verb(script_.supposed[i - 1], step)) {
                if (follows) out_ << ' ';
                subject_and_verb(step, wording_of(step).did, voice);
            }
            content(step, voice);
            if (step.condition == absent) continue;
            out_ << " (provided that ";
            inner(step.condition, true, voice);
            out_ << ')';
        }
    }

    /// "Ann tells Ben x", with the verb given.
    constexpr void deed(const Script::Step& step, std::string_view verb) {
        if (step.condition != absent) {
            out_ << "If ";
            inner(step.condition, true, {});
            out_ << ", ";
        } else {
            sentence_start_ = out_.size();
        }
        if (step.agent != absent && step.hearers.empty())
            out_ << name(step.agent) << verb;
        else
            subject_and_verb(step, verb, {});
        if (argument::is_learning(step) && step.clue == absent && step.claim == absent)
            out_ << " nothing";
        content(step, {});
    }

    constexpr void common_knowledge(const Script::Claim& it, Voice voice) {
        out_ << "common knowledge";
        if (!script_.is_crowd() && !it.group.empty()) {
            out_ << " among ";
            names_in(it.group);
        }
        object(it, voice);
    }

    /// "I", "Ann", or "Ann and Ben together".
    constexpr void knower(const Script::Claim& it, Voice voice) {
        names_in(it.group);
        if (it.agent == absent)
            out_ << " together";
        else if (it.agent == voice.speaker)
            out_ << 'I';
        else
            out_ << name(it.agent);
    }

    /// "exactly 1 of these is true: ...", or "at least 2 of the crowd know".
    constexpr void count(const Script::Claim& it, Index least, Index most, Voice voice) {
        constexpr Index most_listed = 6;
        if (it.left != absent) return members(it.left, least, most, voice);
        amount(least, most);
        const bool is_singular = (least <= 1 && most == 1) || (least == 1 && most == absent);
        out_ << (is_singular ? " of these is true: " : " of these are true: ");
        for (Index i = 0; i < it.group.size() && i < most_listed; ++i) {
            const Index number = script_.members[it.group.begin + i];
            out_ << (i > 0 ? "; " : "");
            part(number, true, voice, script_.claims[number].kind == ClaimKind::count);
        }
        if (it.group.size() > most_listed) out_ << "; and so on";
    }

private:
    /// Whether one agent is told one thing and then another, which needs the verb only once.
    static constexpr bool shares_its_verb(const Script::Step& last, const Script::Step& step) {
        return argument::is_learning(last) && argument::is_learning(step) &&
               last.agent == step.agent && last.condition == absent && step.condition == absent;
    }

    /// "Ann told Ben", "Ann and Ben shared", or "x became ".
    constexpr void subject_and_verb(const Script::Step& step, std::string_view verb, Voice voice) {
        List<Index> hearers;
        hearers.append(script_.members.begin() + step.hearers.begin, step.hearers.size());
        if (argument::is_change(step))
            out_ << clue_name(script_, script_.clue_of_variable(step.variable), absent);
        else if (step.agent == absent)
            out_ << names_within(script_, hearers);
        else if (script_.is_crowd())
            out_ << "everyone";
        else
            knower({.agent = step.agent}, voice);
        out_ << verb;
        if (step.agent != absent && !hearers.empty()) out_ << ' ' << names_within(script_, hearers);
    }

    /// What is said, told or shared, or the value that a field is given.
    constexpr void content(const Script::Step& step, Voice voice) {
        using Object = Wording::Object;
        switch (wording_of(step).object) {
            case Object::speech:
                return object({ClaimKind::knows_that, step.agent, absent, step.claim}, voice);
            case Object::news:
                return object({ClaimKind::knows_whether, step.agent, step.clue, step.claim}, voice);
            case Object::answer: return object(script_.claims[step.claim], voice);
            case Object::all:
                if (step.agent == absent)
                    out_ << " what they know";
                else if (step.agent == voice.speaker)
                    out_ << " all I know";
                else
                    out_ << " all " << pronoun_subject(script_, step.agent) << " knows";
                return;
            case Object::value: out_ << clue_name(script_, step.clue, absent); return;
            case Object::nothing:
            case Object::rounds:
            case Object::stopping: return;
        }
    }

    /// "Ann could say that ...".
    constexpr void speech_allowed(const Script::Claim& it, bool holds, Voice voice) {
        knower(it, voice);
        out_ << (it.kind == ClaimKind::would_say ? " would" : " could") << (holds ? "" : " not")
             << (voice.past ? " have said" : " say");
        object(it, voice);
    }

    /// In the user's own words: those of its label, or else of its clue.
    constexpr void as_written(Index number, bool holds) {
        const Script::Claim& it = script_.claims[number];
        const Range source = it.label.empty() ? script_.clues[it.clue].name : it.label;
        const String words = kept_together(script_.words(source));
        if (holds)
            out_ << words;
        else if (is_compound(number))
            our_words("it is false that (") << words << ')';
        else
            our_words("it is false that ") << words;
    }

    static constexpr bool is_worded_by_clue(const Script::Claim& it) {
        return it.kind == ClaimKind::fact || it.kind == ClaimKind::reading;
    }

    [[nodiscard]] constexpr String name(Index agent) const {
        if (out_.size() == sentence_start_) return String::of(script_.name(agent));
        return name_within(script_, agent);
    }

    /// "Ann, Ben and Cid".
    constexpr void names_in(Range group) {
        for (Index i = 0; i < group.size(); ++i)
            out_ << separator(i, group.size()) << name(script_.members[group.begin + i]);
    }

    /// Adds words that are not the user's, and so take a capital if they begin the sentence.
    constexpr String& our_words(std::string_view words) {
        if (out_.size() == sentence_start_) return out_ << capitalised(String::of(words));
        return out_ << words;
    }

    constexpr void amount(Index least, Index most) {
        if (least == most)
            our_words("exactly ") << least;
        else if (most == absent)
            our_words("at least ") << least;
        else if (least == 0)
            our_words("at most ") << most;
        else
            out_ << least << " to " << most;
    }

    /// A fact such as "that member is muddy", whose subject can be put in other words.
    [[nodiscard]] constexpr bool is_about_member(const Script::Claim& it) const {
        return it.kind == ClaimKind::fact && it.label.empty() &&
               script_.clues[it.clue].owner == any_member && script_.clues[it.clue].is_clause &&
               script_.is_crowd();
    }

    /// A claim holds of from `least` to `most` members of the crowd.
    constexpr void members(Index number, Index least, Index most, Voice voice) {
        // To say that a denial holds of nobody is to say that what it denies holds of everyone.
        const bool is_everyone = most == 0 && denied_by(script_, number) != absent;
        if (is_everyone) number = denied_by(script_, number);
        const bool is_counted = most != 0 && (least != 1 || most != absent);
        const Script::Claim& it = script_.claims[number];
        const bool is_predicate =
            is_about_member(it) || (it.agent == any_member && it.label.empty());
        voice = {.past = voice.past, .nested = true};
        if (!is_predicate) our_words("for ");
        if (is_counted) {
            amount(least, most);
            out_ << " of the crowd";
        } else if (is_everyone) {
            our_words("everyone");
        } else {
            our_words(most == 0 ? "nobody" : "someone");
        }
        const bool plural = is_counted && most != 1;
        if (!is_predicate) {
            out_ << ", ";
            inner(number, true, voice);
        } else if (is_about_member(it)) {
            out_ << (plural ? " are " : " is ") << script_.words(script_.clues[it.clue].noun);
        } else {
            const std::string_view knows = plural ? " know" : " knows";
            out_ << (voice.past ? " knew" : knows);
            object(it, voice);
        }
    }

    constexpr void knowledge(const Script::Claim& it, bool holds, Voice voice) {
        knower(it, voice);
        if (it.kind == ClaimKind::knows_that && !holds && denied_by(script_, it.left) != absent) {
            out_ << (voice.past || voice.would ? " couldn't" : " can't") << " rule out";
            return object({.kind = it.kind, .agent = it.agent, .left = denied_by(script_, it.left)},
                          voice);
        }
        const bool is_third_singular = it.agent != voice.speaker && it.agent != absent;
        const bool believes = it.kind == ClaimKind::believes;
        const std::string_view verb = believes ? " believe" : " know";
        if (voice.past && holds) {
            out_ << (believes ? " believed" : " knew");
        } else if (voice.past) {
            out_ << " didn't" << verb;
        } else if (voice.would) {
            out_ << (holds ? " would" : " wouldn't") << verb;
        } else if (holds) {
            out_ << verb << (is_third_singular ? "s" : "");
        } else {
            out_ << (is_third_singular ? " doesn't" : " don't") << verb;
        }
        object(it, voice);
    }

    /// "Ann knows x, y and z", for the parts that `values_known` gives.
    constexpr void knowledge_of_each(const List<Index>& parts, Voice voice) {
        knowledge(script_.claims[parts[0]], true, voice);
        for (Index i = 1; i < parts.size(); ++i) {
            const Script::Claim& it = script_.claims[parts[i]];
            out_ << separator(i, parts.size()) << clue_in_words(script_, it.clue, it.agent);
        }
    }

    /// The parts of a claim that one agent knows each of some values. Nothing, for any other.
    [[nodiscard]] constexpr List<Index> values_known(Index number) const {
        const Script::Claim& it = script_.claims[number];
        List<Index> parts;
        if (!it.label.empty()) return parts;
        if (it.kind == ClaimKind::knows_value && it.agent != absent) parts.push(number);
        if (it.kind != ClaimKind::both) return parts;
        parts = values_known(it.left);
        const List<Index> rest = values_known(it.right);
        if (parts.empty() || rest.empty() ||
            script_.claims[parts[0]].agent != script_.claims[rest[0]].agent)
            return {};
        parts.append(rest.begin(), rest.size());
        return parts;
    }

    static constexpr std::string_view conjunction(ClaimKind kind) {
        if (kind == ClaimKind::both) return " and ";
        return kind == ClaimKind::either ? " or " : " then ";
    }

    /// "a, and b", "a, or b", or "if a, then b". A chain of one conjunction needs no brackets.
    constexpr void pair(const Script::Claim& it, Voice voice) {
        const auto side = [&](Index number, bool first) {
            const bool chains = script_.claims[number].kind == it.kind &&
                                it.kind != ClaimKind::implies &&
                                script_.claims[number].label.empty();
            if (chains) return claim(number, true, voice);
            part(number, true, voice,
                 is_compound(number) || (first && voice.nested && is_open_ended(number)));
        };
        const bool tenses_differ = is_past(it.left) && !is_past(it.right) && !voice.past;
        if (it.kind == ClaimKind::implies) our_words("if ");
        side(it.left, true);
        if (!voice.nested) out_ << ',';
        out_ << conjunction(it.kind);
        if (tenses_differ) out_ << "now ";
        side(it.right, false);
    }

    static constexpr bool is_one_of_two(const Script::Claim& it) {
        return it.kind == ClaimKind::count && it.group.size() == 2 && it.least == 1 && it.most == 1;
    }

    /// To deny that just one of two claims holds is to say that they go together.
    constexpr void equivalence(const Script::Claim& it, Voice voice) {
        const Index left = script_.members[it.group.begin];
        const Index right = script_.members[it.group.begin + 1];
        out_ << (voice.nested ? "(" : "");
        part(left, true, voice, is_compound(left) || is_open_ended(left));
        out_ << " if and only if ";
        part(right, true, voice, is_compound(right));
        out_ << (voice.nested ? ")" : "");
    }

    constexpr void part(Index number, bool holds, Voice voice, bool brackets) {
        voice.nested = true;
        if (brackets) out_ << '(';
        claim(number, holds, voice);
        if (brackets) out_ << ')';
    }

    /// Whether it has a conjunction of its own, and so needs brackets inside another claim.
    [[nodiscard]] constexpr bool is_compound(Index number) const {
        const Script::Claim& it = script_.claims[number];
        if (!it.label.empty()) return runs_on(script_.words(it.label));
        if (is_worded_by_clue(it)) return script_.clues[it.clue].is_compound;
        return it.right != absent || it.kind == ClaimKind::supposing;
    }

    [[nodiscard]] constexpr bool is_past(Index number) const {
        const Script::Claim& it = script_.claims[number];
        return it.kind == ClaimKind::negation ? is_past(it.left) : it.kind == ClaimKind::at_first;
    }

    /// Whether it ends in a "that ..." or a list, which would swallow the words after it.
    [[nodiscard]] constexpr bool is_open_ended(Index number, bool holds = true) const {
        const Script::Claim& it = script_.claims[number];
        if (!it.label.empty() || is_worded_by_clue(it)) return !holds;
        if (it.kind == ClaimKind::negation) return is_open_ended(it.left, !holds);
        return it.left != absent || it.kind == ClaimKind::count;
    }

    const Script& script_;
    String& out_;
    Index sentence_start_ = absent;  // in `out_`
};

}  // namespace cheryl::detail::render
