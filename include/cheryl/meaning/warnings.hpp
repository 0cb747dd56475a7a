// Words a file's doubts as warnings, and finds those that only the whole file shows. Solving needs
// none of this, so the compiler pays for it only when it is asked to be strict.
#pragma once

#include <cheryl/english/split.hpp>
#include <cheryl/meaning/examples.hpp>
#include <cheryl/meaning/loose_fields.hpp>
#include <cheryl/meaning/restate/wording.hpp>
#include <cheryl/support/order.hpp>

#include <string_view>

namespace cheryl::detail::meaning {

struct Warning {
    Range source{};
    String message{};
};

/// Keeps them in the order of the text.
constexpr void add_warning(List<Warning>& all, Range source, const String& message) {
    insert_in_order(all, Warning{source, message}, [](const Warning& a, const Warning& b) {
        return a.source.begin < b.source.begin;
    });
    if (all.size() > limit::warnings) all.shrink_to(limit::warnings);
}

/// A node as the restated text has it, in quotation marks.
constexpr String reading_text(const Wording& w, NodeId id) {
    constexpr Index most_parts = 200;
    if (w[id].size > most_parts) return String::of("what 'restate' shows");
    if (w[id].is(Type::truth)) return String::of('"', printable(claim_text(w, id).view()), '"');
    return String::of('"', printable(value_text(w, id).view()), '"');
}

constexpr String doubt_text(const PlainForm& plain, const Doubt& doubt) {
    constexpr std::size_t marker_size = 6;  // of "{read}" and of "{else}"
    Statement line;
    for (const Statement& it : plain.statements)
        if (it.source.begin <= doubt.source.begin && doubt.source.begin < it.source.end) line = it;
    Wording w = wording_of(plain, line, plain.agents.size());
    for (const Habit& it : plain.habits)
        if (it.source.begin <= doubt.source.begin && doubt.source.begin < it.source.end)
            w.reported = true;
    String out;
    for (std::string_view rest = doubt.why; !rest.empty();) {
        const bool is_read = rest.starts_with("{read}");
        if (is_read || rest.starts_with("{else}")) {
            out << reading_text(w, is_read ? doubt.read : doubt.other);
            rest.remove_prefix(marker_size);
        } else {
            out << rest.front();
            rest.remove_prefix(1);
        }
    }
    return with_examples(
        plain, english::filled_in(out.view(), plain.recipe.words(doubt.source), {}).view());
}

/// The "#" of "F#" begins a comment.
constexpr void warn_of_sharps(std::string_view text, List<Warning>& all) {
    constexpr unsigned char beyond_ascii = 0x80;
    constexpr std::string_view no_break_space = "\xC2\xA0";
    for (const List<english::Line> lines = english::split_lines(text);
         const english::Line& line : lines) {
        const Index end = line.content.end;
        const auto last = static_cast<unsigned char>(text[end - 1]);
        if (end < text.size() && text[end] == '#' &&
            (is_letter(last) || is_digit(last) ||
             (last >= beyond_ascii && !text.substr(0, end).ends_with(no_break_space))))
            add_warning(
                all, {end, end + 1},
                String::of("this '#' touches a word, and starts a comment that ends the line; put "
                           "a space before it, or spell the word another way, such as 'Fsharp'"));
    }
}

/// What makes "Proven" say less than it seems to. `reached` lists the checks that ran, by step.
constexpr void warn_of_checks(const Recipe& recipe, const List<Index>& reached,
                              List<Warning>& all) {
    bool has_check = false;
    for (Index i = 0; i < recipe.steps.size(); ++i) {
        if (!recipe.steps[i].traits().is_check) continue;
        has_check = true;
        if (!reached.contains(i))
            add_warning(
                all, recipe.steps[i].source,
                String::of("this check is never reached, and so proves nothing: it is after a loop "
                           "that never ends, or in one that never runs; move it, or take it out"));
    }
    if (!has_check && recipe.goal == script::Goal::any && recipe.rounds == absent)
        add_warning(all, recipe.goal_source,
                    String::of("with no 'Check:' line, 'Answer: any' proves only that some world "
                               "remains; write each claim that must hold as a 'Check:', since "
                               "'Narrator:' and speeches only drop the worlds in which they fail"));
}

constexpr void warn_of_loose_field(const PlainForm& plain, const Recipe& recipe,
                                   List<Warning>& all) {
    const Index loose = loose_field(recipe);
    if (loose == absent) return;
    for (const Statement& it : plain.statements) {
        if (all.size() >= limit::warnings) return;
        const String message = about_loose_field(plain, recipe, it, loose);
        if (!message.empty()) add_warning(all, it.source, message);
    }
}

/// A teller who is no agent only gives a clue, which is not what a slip in an agent's name meant.
constexpr void warn_of_tellers(const PlainForm& plain, List<Warning>& all) {
    Index last = absent;
    for (const Statement& it : plain.statements) {
        if (it.teller.empty() || it.teller.begin == last) continue;
        last = it.teller.begin;
        const std::string_view name = plain.recipe.words(it.teller);
        Suggestion nearest{name};
        bool is_later_agent = false;
        for (const Person agent : plain.agents) {
            nearest.offer(plain.spelling(agent));
            is_later_agent = is_later_agent || same_letters(plain.spelling(agent), name);
        }
        const String hint = nearest.hint();
        if (!is_later_agent && hint.empty()) continue;
        String text = String::of(quoted(name),
                                 " is no agent here, so this line is read as 'is told', and the "
                                 "clue is given whoever knows it; write 'is told' for that");
        text << (is_later_agent ? ", or introduce the teller above this line" : hint.view());
        add_warning(all, it.teller, text);
    }
}

/// `recipe` is the plain form's, and `checks_run` are those of the program that it was lowered to.
constexpr List<Warning> warnings(const PlainForm& plain, const Recipe& recipe,
                                 const auto& checks_run) {
    List<Index> checks_reached;
    for (const auto& check : checks_run) checks_reached.push(check.step);
    List<Warning> all;
    for (const Doubt& doubt : plain.doubts)
        add_warning(all, doubt.source, doubt_text(plain, doubt));
    warn_of_sharps(recipe.words(recipe.source), all);
    warn_of_checks(recipe, checks_reached, all);
    warn_of_loose_field(plain, recipe, all);
    warn_of_tellers(plain, all);
    return all;
}

}  // namespace cheryl::detail::meaning
