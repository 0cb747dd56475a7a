// Claims and steps in English, built from their structure.
#pragma once

#include <cheryl/logic/reason.hpp>
#include <cheryl/render/diagnose.hpp>

#include <string_view>

namespace cheryl::detail::render {

/// How a claim is being said.
struct Voice {
    Index speaker = absent;  // who is "I"
    bool past = false;
    bool nested = false;  // inside another claim, where a comma would mislead
};

class Phrasing {
public:
    constexpr Phrasing(const Script& program, String& out) : program_{program}, out_{out} {}

    /// Says the claim or, unless `holds`, its opposite.
    constexpr void claim(Index number, bool holds, Voice voice) {
        const Script::Claim& it = program_.claims[number];
        if (!it.label.empty() || it.kind == ClaimKind::fact) {
            out_ << (holds ? "" : "it is false that ")
                 << program_.words(it.label.empty() ? program_.clues[it.clue].name : it.label);
        } else if (it.kind == ClaimKind::negation) {
            claim(it.left, !holds, voice);
        } else if (it.kind == ClaimKind::at_first) {
            out_ << (voice.past ? "" : "at first ");
            voice.past = true;
            part(it.left, holds, voice, is_pair(it.left));
        } else if (it.kind == ClaimKind::common_knowledge) {
            out_ << (voice.past ? "it was " : "it is ") << (holds ? "" : "not ");
            common_knowledge(it, voice);
        } else if (it.right == absent) {
            knowledge(it, holds, voice);
        } else if (holds) {
            pair(it, voice);
        } else {
            out_ << "it is false that ";
            part(number, true, voice, true);
        }
    }

    /// What follows "know": nothing, a clue, "that ..." or "whether ...".
    constexpr void object(const Script::Claim& it, Voice voice) {
        if (it.clue != absent) out_ << ' ' << program_.words(program_.clues[it.clue].name);
        if (it.left == absent) return;
        out_ << (it.kind == ClaimKind::knows_whether ? " whether " : " that ");
        part(it.left, true, voice, is_pair(it.left));
    }

    constexpr void common_knowledge(const Script::Claim& it, Voice voice) {
        out_ << "common knowledge among ";
        for (Index i = 0; i < it.group.size(); ++i)
            out_ << separator(i, it.group.size())
                 << program_.name(program_.members[it.group.begin + i]);
        object(it, voice);
    }

private:
    constexpr void knowledge(const Script::Claim& it, bool holds, Voice voice) {
        const bool first_person = it.agent == voice.speaker;
        out_ << (first_person ? "I" : program_.name(it.agent));
        if (voice.past) {
            out_ << (holds ? " knew" : " didn't know");
        } else if (first_person) {
            out_ << (holds ? " know" : " don't know");
        } else {
            out_ << (holds ? " knows" : " doesn't know");
        }
        object(it, voice);
    }

    constexpr void pair(const Script::Claim& it, Voice voice) {
        const auto side = [&](Index number, bool first) {
            const bool chains = program_.claims[number].kind == it.kind &&
                                it.kind != ClaimKind::implies && is_pair(number);
            if (chains) return claim(number, true, voice);
            part(number, true, voice,
                 is_pair(number) || (first && voice.nested && is_open(number)));
        };
        const bool tenses_differ = is_past(it.left) && !is_past(it.right) && !voice.past;
        if (it.kind == ClaimKind::implies) out_ << "if ";
        side(it.left, true);
        if (!voice.nested) out_ << ',';
        out_ << (it.kind == ClaimKind::both     ? " and "
                 : it.kind == ClaimKind::either ? " or "
                                                : " then ");
        if (tenses_differ) out_ << "now ";
        side(it.right, false);
    }

    constexpr void part(Index number, bool holds, Voice voice, bool brackets) {
        voice.nested = true;
        if (brackets) out_ << '(';
        claim(number, holds, voice);
        if (brackets) out_ << ')';
    }

    [[nodiscard]] constexpr bool is_pair(Index number) const {
        const Script::Claim& it = program_.claims[number];
        return it.right != absent && it.label.empty();
    }

    [[nodiscard]] constexpr bool is_past(Index number) const {
        const Script::Claim& it = program_.claims[number];
        return it.kind == ClaimKind::negation ? is_past(it.left) : it.kind == ClaimKind::at_first;
    }

    /// Whether it ends in a "that ..." which would swallow the words after it.
    [[nodiscard]] constexpr bool is_open(Index number) const {
        const Script::Claim& it = program_.claims[number];
        const bool wraps = it.kind == ClaimKind::negation || it.kind == ClaimKind::at_first;
        return it.label.empty() && (wraps ? is_open(it.left) : it.left != absent);
    }

    const Script& program_;
    String& out_;
};

/// "the month", "whether n is prime", or "a clue".
constexpr String clue_in_words(const Script& program, Index clue) {
    if (clue == absent) return String::of("nothing");
    const Script::Clue& it = program.clues[clue];
    if (!it.labelled) return String::of("a clue");
    return String::of(it.yes_or_no ? "whether " : "", program.words(it.name));
}

/// `Albert: "I don't know."`, or "Albert is told the day."
constexpr String statement(const Script& program, const Script::Step& step) {
    if (!step.label.empty()) return String::of(program.words(step.label));
    if (step.kind == StepKind::learns)
        return String::of(program.name(step.agent), " is told ", clue_in_words(program, step.clue),
                          '.');
    String speech;
    Phrasing{program, speech}.claim(step.claim, true, {step.agent});
    // Only our own words get a capital: a user's `x` is not `X`.
    const std::string_view words = speech.view();
    const bool ours =
        words.starts_with("at first ") || words.starts_with("it ") || words.starts_with("if ");
    const std::string_view who = step.agent != absent           ? program.name(step.agent)
                                 : step.kind == StepKind::aside ? "Aside"
                                 : step.kind == StepKind::check ? "Check"
                                                                : "Narrator";
    String text = String::of(who, ": \"");
    if (ours) text << static_cast<char>(words[0] - 'a' + 'A');
    text << words.substr(ours ? 1 : 0) << ".\"";
    return text;
}

/// All that happens at one moment.
constexpr String headline(const Findings& found, Index moment) {
    const List<Index> steps = found.steps_at(moment);
    String text = String::of(moment, ". ");
    if (!found.label_of(moment).empty())
        return String::of(text, found.script.words(found.label_of(moment)));
    if (steps.empty()) text << "Nothing is said.";
    if (steps.size() > 1) text << "At the same moment: ";
    for (Index i = 0; i < steps.size(); ++i)
        text << (i > 0 ? " " : "") << statement(found.script, found.script.steps[steps[i]]);
    return text;
}

/// "told May", or "told a = 1 and b = 2": the clues that an agent holds in one world.
constexpr String told(const Findings& found, Index agent, Index moment, Index world) {
    const Script& program = found.script;
    const Words& words = found.words;
    List<Index> clues;
    for (const logic::Held held : logic::Reasons{found}.told(agent, moment, world))
        if (held.clue != absent) clues.push(held.clue);
    String text = String::of(clues.empty() ? "told nothing" : "told ");
    for (Index i = 0; i < clues.size(); ++i) {
        const Script::Clue& clue = program.clues[clues[i]];
        const String value = words.value(clues[i], world);
        text << separator(i, clues.size());
        if (clue.yes_or_no) {
            text << (value.view() == "true" ? "\"yes\"" : "\"no\"") << " to whether "
                 << program.words(clue.name);
        } else if (clue.labelled && clues.size() > 1) {
            text << program.words(clue.name) << " = " << value;
        } else {
            text << value;
        }
    }
    return text;
}

}  // namespace cheryl::detail::render
