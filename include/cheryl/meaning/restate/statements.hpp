// The lines of the dialogue, restated.
#pragma once

#include <cheryl/meaning/restate/declarations.hpp>

namespace cheryl::detail::meaning {

constexpr String heading_text(Wording& w, Range who) {
    if (is_everyone(w, people_in(w, who)) && (who.size() > 1 || w.plain.is_crowd()))
        return String::of("Everyone");
    return owners_text(w, who);
}

/// "x, and whether (y = 1)", or "nothing".
constexpr String clues_text(const Wording& w, const Statement& it, bool ends_line = true) {
    const Range parts = w[it.node].parts;
    String out = String::of(parts.empty() ? "nothing" : "");
    for (Index i = parts.begin; i < parts.end; ++i) {
        const bool after_claim = i > parts.begin && w[w.plain.parts[i - 1]].is(Type::truth);
        out << separator(i - parts.begin, parts.size(), after_claim ? ", and " : " and ")
            << clue_text(w, w.plain.parts[i], parts.size() == 1 && ends_line);
    }
    return out;
}

constexpr const char* revealing_verb(const Wording& w, const Statement& it) {
    const bool says = !w.declares("says") && !w.declares("say") &&
                      !(it.discloses && w.plain.glossary.has_liars) &&
                      w[w.plain.parts[w[it.node].parts.begin]].is(Type::truth);
    return says ? " say" : " reveal";
}

/// "Ben x", "each other all they know": whom an agent tells, and what.
constexpr String secret_text(const Wording& w, const Statement& it, bool ends_line) {
    String out = String::of("each other");
    if (it.hearers.begin != it.who.begin) {
        const List<Person> hearers = people_in(w, it.hearers);
        out = people_text(w, hearers);
        if (!exists(it.node) && is_everyone(w, hearers)) out = String::of("everyone");
    }
    if (!exists(it.node)) return out << " all they know";
    return out << ' ' << clues_text(w, it, ends_line);
}

/// Where a statement stands among those of its line, apart from any "If".
struct Position {
    bool is_first = true;
    bool is_last = true;
};

/// The words that a statement adds to its line, with no full stop.
constexpr String statement_text(Wording& file, const Statement& it, Position place) {
    const Index agents_before = file.agents;
    const bool is_alone = place.is_first && place.is_last;
    String heading;
    if (is_alone || !it.hearers.empty())
        heading = heading_text(file, it.who);
    else
        heading = owners_text(file, it.who);
    Wording w = wording_of(file.plain, it, file.agents);
    if (file.agents > agents_before || (!is_alone && it.hearers.empty() && !it.is_step))
        w.speaker = no_one;  // a name means nothing until its line has ended
    const bool plural = it.who.size() > 1 && heading.view() != "Everyone";
    const char* const ending = plural ? " " : "s ";
    String out = String::of(place.is_first ? "" : ", and ");
    switch (it.kind) {
        case StepKind::repeat: return out << "Repeat " << counted(it.times, "time", "times");
        case StepKind::until: return out << "Repeat until " << claim_text(w, it.node);
        case StepKind::together:
            out << (it.meanwhile ? "if " : "If ");
            if (place.is_last) return out << claim_text(w, it.node);
            return out << in_brackets(w, it.node) << ", then ";
        case StepKind::learns:
            if (!is_alone)
                return out << (place.is_first ? "Narrator tells " : "") << heading << ' '
                           << clues_text(w, it, place.is_last);
            if (it.sees) return out << heading << " see" << ending << clues_text(w, it);
            return out << heading << (plural ? " are told " : " is told ") << clues_text(w, it);
        case StepKind::reveals:
            return out << heading << revealing_verb(w, it) << ending << clues_text(w, it);
        case StepKind::shares:
            if (is_alone && it.hearers.begin == it.who.begin)
                return out << heading << " share" << ending << "what they know";
            [[fallthrough]];
        case StepKind::tells:
            if (place.is_first) out << heading << " tell" << ending;
            return out << secret_text(w, it, place.is_last);
        case StepKind::becomes:
            return out << value_text(w, it.target) << " becomes "
                       << value_text(w, it.node, Hold::sum);
        case StepKind::check: out << "Check"; break;
        case StepKind::aside: out << "Aside"; break;
        case StepKind::says:
        case StepKind::announce: out << (heading.empty() ? "Narrator" : heading.view());
    }
    return out << ": " << claim_text(w, it.node);
}

/// The line of the statement at `next`, which moves on past all that it has. `after_check` is for a
/// clue that only a Check above it makes a step.
constexpr String line_text(Wording& w, Index& next, bool after_check) {
    const List<Statement>& all = w.plain.statements;
    const Statement& head = all[next];
    const StepTraits traits = head.traits();
    const bool is_clue =
        traits.gives_news && !traits.drops_worlds && head.hearers.empty() && !head.is_conditional;
    String out;
    if (head.meanwhile)
        out << "Meanwhile ";
    else if (after_check && is_clue)
        out << "Then ";
    Position place{.is_first = true, .is_last = false};
    bool has_inner = false;
    while (!place.is_last) {
        has_inner = all[next].end > next + 1;
        place.is_last = next + 1 == all.size() || all[next + 1].source.begin != head.source.begin;
        out << statement_text(w, all[next], place);
        place.is_first = has_inner;  // what follows an "If" begins afresh
        ++next;
    }
    return out << (has_inner ? ':' : '.');
}

}  // namespace cheryl::detail::meaning
