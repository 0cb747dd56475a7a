// A line of a puzzle file, as it is told to someone who does not know the format.
#pragma once

#include <cheryl/teach/lines.hpp>
#include <cheryl/teach/question.hpp>

#include <string>
#include <string_view>
#include <utility>

namespace cheryl::detail::teach {

/// "Albert:" and what he says. A line with no words and no lead is not told.
struct Told {
    std::string lead{};
    std::string words{};
};

inline std::string_view without_spaces(std::string_view words) {
    const auto lines = english::split_lines(words);
    if (lines.empty()) return "";
    const Range kept = english::trimmed(words, lines[0].content);
    return words.substr(kept.begin, kept.size());
}

/// With the signs of a school book, for those of a keyboard.
inline std::string typeset(std::string_view typed) {
    constexpr std::pair<std::string_view, std::string_view> signs[] = {
        {"<=", "≤"}, {">=", "≥"}, {"!=", "≠"}, {"*", "×"}, {" % ", " mod "}, {"%", " mod "}};
    std::string words{printable(typed).view()};
    for (const auto& [sign, printed] : signs)
        for (std::size_t at = words.find(sign); at != words.npos; at = words.find(sign, at))
            words.replace(at, sign.size(), printed);
    return words;
}

/// With no-break spaces inside each date or item of a list.
inline std::string told_row(std::string_view typed) {
    const String row = printable(typed);
    if (row.view().find(',') == std::string_view::npos) return std::string{row.view()};
    std::string words;
    for (const char byte : row.view()) {
        if (byte == ' ' && !words.ends_with(',') && !words.ends_with(':'))
            words += "\u00A0";
        else
            words += byte;
    }
    return words;
}

inline std::string after_colon(std::string_view line) {
    return typeset(without_spaces(line.substr(line.find(':') + 1)));
}

inline Told told_speech(std::string_view line) {
    const std::size_t colon = line.find(':');
    if (colon == line.npos) return {"", typeset(line)};
    const std::string speaker = typeset(line.substr(0, colon + 1));
    std::string words = after_colon(line);
    for (const std::string_view mark : {"\"", "'", "“", "‘", "„", "«"})
        if (words.starts_with(mark)) return {speaker, words};
    return {speaker, "“" + words + "”"};
}

/// "x and y are whole numbers from 1 to 9." A rarer form stays as it was typed.
inline Told told_let(const Recipe& recipe, const meaning::Declaration& it, std::string_view line) {
    const Index first = recipe.fields[it.who.begin].name.begin - it.source.begin;
    const Index end = recipe.fields[it.who.end - 1].name.end - it.source.begin;
    const std::string names = typeset(line.substr(first, end - first));
    const std::string rest = typeset(without_spaces(line.substr(end)));
    const bool is_one = it.who.size() == 1;
    const auto with_verb = [&](const char* verb) {
        return Told{"", names + verb + rest.substr(std::string_view{"be"}.size())};
    };
    if (rest.starts_with("be from "))
        return with_verb(is_one ? " is a whole number" : " are whole numbers");
    if (rest.starts_with("be one of ") || rest.starts_with("be a list of "))
        return with_verb(is_one ? " is" : " are each");
    return {"", typeset(line)};
}

/// "The cards are 0 to 6. They are dealt: 3 to Anne, 3 to Bill."
inline Told told_deal(std::string_view line) {
    constexpr std::string_view opening = "Deal ";
    const std::size_t colon = line.find(':');
    const bool names_them = line.starts_with("Deal the ") || line.find("cards") < colon;
    if (!line.starts_with(opening) || colon == line.npos || names_them) return {"", typeset(line)};
    const std::string cards = typeset(line.substr(opening.size(), colon - opening.size()));
    return {"", "The cards are " + cards + ". They are dealt: " + after_colon(line)};
}

inline Told told_declaration(const meaning::PlainForm& plain, const meaning::Declaration& it,
                             std::string_view line) {
    using enum english::LineKind;
    if (english::is_answer(it.kind)) return {};
    switch (it.kind) {
        case title:
        case format: return {};
        case dates: return {"The date is one of these:", after_colon(line)};
        case table: {
            const std::string names = joined(names_of(plain, fields_in(it.who)));
            return {"These are the possibilities for " + names + ':'};
        }
        case let: return told_let(plain.recipe, it, line);
        case deal: return told_deal(line);
        case given: return {"All know that:", after_colon(line)};
        case search:
            return {"Look only at these cases, though nobody in the puzzle does:",
                    after_colon(line)};
        case question: return {"They are asked:", after_colon(line)};
        default: return {"", typeset(line)};
    }
}

inline Told told_statement(const Recipe& recipe, const meaning::Statement& it,
                           std::string_view line) {
    const script::StepTraits traits = it.traits();
    if (traits.is_check) return asks_checks(recipe) ? Told{check_lead, after_colon(line)} : Told{};
    if (traits.is_aside()) return {"You alone are told:", after_colon(line)};
    return traits.asserts ? told_speech(line) : Told{"", typeset(line)};
}

/// The file has loaded, so each line was reached.
inline Told told(const meaning::PlainForm& plain, const Recipe& recipe, const Line& line) {
    const std::string_view words = recipe.words(line.words);
    if (line.is_row()) return {"", told_row(words)};
    if (line.declaration != nullptr) return told_declaration(plain, *line.declaration, words);
    return told_statement(recipe, *line.statement, words);
}

}  // namespace cheryl::detail::teach
