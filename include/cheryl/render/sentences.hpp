// Reasons and results in English.
#pragma once

#include <cheryl/logic/reason.hpp>
#include <cheryl/render/diagnose.hpp>
#include <cheryl/render/statement.hpp>

namespace cheryl::detail::render {

using logic::Link;
using logic::Reason;

/// More worlds than this are counted, with a few examples.
inline constexpr Index most_listed = 40;
inline constexpr Index few_examples = 3;

class Sentences {
public:
    constexpr Sentences(const Findings& found)
        : found_{found}, program_{found.script}, words_{found.words} {}

    /// "Not July 14 or August 14: told 14, Bernard could not tell them apart."
    [[nodiscard]] constexpr String ruling_out(const List<Index>& worlds,
                                              const Reason& reason) const {
        String text = String::of("Not ");
        for (Index i = 0; i < worlds.size(); ++i)
            text << separator(i, worlds.size(), " or ") << words_.world(worlds[i]);
        text << ": " << because(reason, worlds) << '.';
        return text;
    }

    /// `subjects` are the worlds that the sentence has already named.
    [[nodiscard]] constexpr String because(const Reason& reason,
                                           const List<Index>& subjects) const {
        String text;
        for (Index i = 0; i < reason.size(); ++i) {
            const Link& link = reason[i];
            if (i > 0) text << conjunction(reason[i - 1], link);
            const bool named = reason.size() == 1 && subjects.contains(link.witness) &&
                               subjects.contains(link.rival);
            clause(text, link, named);
        }
        return text;
    }

    /// "There are 10 possibilities. Albert is told the month. Bernard is told the day."
    [[nodiscard]] constexpr String opening() const {
        const Index size = found_.table_size();
        String text = String::of(size == 1 ? "There is " : "There are ", size,
                                 size == 1 ? " possibility" : " possibilities");
        const String fields = words_.fields();
        text << (fields.empty() ? "" : " for ") << fields << '.';
        for (Index agent = 0; agent < program_.agents.size(); ++agent) {
            const List<Index> clues = program_.starting_clues(agent);
            text << ' ' << program_.name(agent) << " is told " << (clues.empty() ? "nothing" : "");
            for (Index i = 0; i < clues.size(); ++i)
                text << separator(i, clues.size()) << clue_in_words(program_, clues[i]);
            text << '.';
        }
        return text;
    }

    [[nodiscard]] constexpr String count(Index moment) const {
        const Index size = found_.shown(moment).size();
        if (size == 0) return String::of("none remains");
        return String::of(size, size == 1 ? " remains" : " remain");
    }

    [[nodiscard]] constexpr String on_check(Index number) const {
        const Findings::Checked check = found_.check(number);
        String text = statement(program_, program_.steps[check.step]);
        const Index world = check.fails_in;
        if (world == absent) {
            const bool empty = found_.shown(check.moment).size() == 0;
            return String::of(text, empty ? " This fails: no world remains." : " This holds.");
        }
        return String::of(text, " This fails in ", words_.world(world), ": ",
                          because(logic::Reasons{found_}.why_check_fails(number), {}), '.');
    }

    [[nodiscard]] constexpr String ending() const {
        const logic::Verdict verdict = found_.verdict;
        const Worlds left = found_.survivors();
        Index alike = 0;  // a repeated world is still one answer
        while (alike < left.size() && words_.same(left[0], left[alike])) ++alike;
        String text;
        if (left.size() == 0) {
            text << "There is no answer: " << no_world(found_) << '.';
        } else if (alike < left.size()) {
            text << "There is no single answer, because no step rules out the rest. "
                 << what_remains(found_) << (left.size() > named_in_a_sentence ? "" : ".");
        } else {
            text << (verdict.ok() ? "The answer is " : "What remains is ") << words_.world(left[0])
                 << '.';
        }
        if (verdict.fault == Fault::check_fails || verdict.fault == Fault::wrong_answer)
            text << " The puzzle is not proven: " << diagnose(found_) << '.';
        return text;
    }

private:
    [[nodiscard]] constexpr String conjunction(const Link& previous, const Link& link) const {
        if (link.depth > previous.depth) return String::of(", where ");
        if (link.depth == previous.depth) return String::of(", and ");
        return String::of("; and back in ", words_.world(link.world), ", ");
    }

    constexpr void clause(String& text, const Link& link, bool rivals_are_named) const {
        const Script::Claim& claim = program_.claims[link.claim];
        Phrasing phrasing{program_, text};
        if (claim.kind == ClaimKind::fact) return phrasing.claim(link.claim, link.holds, {});

        if (link.tense == ClaimKind::at_first) text << "at first, ";
        if (claim.kind == ClaimKind::common_knowledge) {
            text << (link.holds ? "it would be " : "a chain of look-alikes leads to ");
            if (link.holds) return phrasing.common_knowledge(claim, {});
            text << words_.world(link.witness);
            return;
        }
        if (link.depth == 0) text << told(found_, claim.agent, link.moment, link.world) << ", ";
        text << program_.name(claim.agent);
        if (link.holds) {
            text << " would know";
            phrasing.object(claim, {});
        } else if (link.rival == absent) {
            text << " could not rule out " << words_.world(link.witness);
        } else {
            text << " could not tell ";
            if (rivals_are_named) {
                text << "them apart";
            } else {
                text << words_.world(link.witness) << " from " << words_.world(link.rival);
            }
            if (claim.kind == ClaimKind::knows) return;
            text << ", and so would not know";
            phrasing.object(claim, {});
        }
    }

    const Findings& found_;
    const Script& program_;
    const Words& words_;
};

}  // namespace cheryl::detail::render
