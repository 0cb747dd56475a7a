// Writes the plain form as a puzzle file, line for line, with its comments.
#pragma once

#include <cheryl/english/spelling.hpp>
#include <cheryl/english/split.hpp>
#include <cheryl/meaning/restate/wording.hpp>

namespace cheryl::detail::meaning {

/// A name in the head of a line. It counts the agent in, if they are new.
constexpr String introduced(Wording& w, Person who) {
    if (w.plain.entry(who).agent != w.agents) return person_text(w, who);
    ++w.agents;
    return String::of(english::may_be_no_name(w.plain.spelling(who)) ? "someone called " : "",
                      person_text(w, who));
}

constexpr String owners_text(Wording& w, Range who) {
    String out;
    for (Index i = 0; i < who.size(); ++i)
        out << separator(i, who.size()) << introduced(w, w.plain.groups[who.begin + i]);
    return out;
}

constexpr String heading_text(Wording& w, Range who) {
    if (is_everyone(w, people_in(w, who)) && (who.size() > 1 || w.plain.is_crowd()))
        return String::of("Everyone");
    return owners_text(w, who);
}

constexpr String clue_text(const Wording& w, NodeId id, bool alone) {
    const Node& it = w[id];
    if (it.is(Type::truth)) return String::of("whether ", in_brackets(w, id));
    if (it.is_whole() && !is_alias(w, it)) return String::of(whole_text(w));
    if (w.speaker == no_one && it.is(NodeKind::things) && it.except == the_speaker)
        return String::of("the others' ", w.plain.spelling(w.plain.plural_of(it.noun)));
    if (w.speaker == no_one && it.is(NodeKind::fold) && it.noun != absent &&
        w[it.left].except == the_speaker)
        return String::of("the other's ", w.plain.spelling(it.noun));
    if (w.speaker == no_one && it.is(NodeKind::thing) && it.value == the_speaker)
        return String::of("their own ", w.plain.spelling(it.noun));
    const Node& value = w[shown(w, id)];
    if (value.is(NodeKind::tuple) && !is_alias(w, value))
        return String::of("(all of ", value_text(w, id), ')');
    const bool counts = value.is(NodeKind::count) || value.is(NodeKind::people);
    return value_text(w, id, alone && !counts ? Hold::words : Hold::sum);
}

constexpr String clues_text(const Wording& w, const Statement& it, bool plural) {
    const Range parts = w[it.node].parts;
    const bool reveals = it.kind == StepKind::reveals;
    const bool says = reveals && !w.declares("says") && !w.declares("say") &&
                      w[w.plain.parts[parts.begin]].is(Type::truth);
    String out =
        String::of(says      ? " say"
                   : reveals ? " reveal"
                   : it.sees ? " see"
                   : plural  ? " are told"
                             : " is told",
                   !plural && (reveals || it.sees) ? "s " : " ", parts.empty() ? "nothing" : "");
    for (Index i = parts.begin; i < parts.end; ++i) {
        const bool after_claim = i > parts.begin && w[w.plain.parts[i - 1]].is(Type::truth);
        out << separator(i - parts.begin, parts.size(), after_claim ? ", and " : " and ")
            << clue_text(w, w.plain.parts[i], parts.size() == 1);
    }
    return out;
}

/// `after_check` is for a clue that only a Check above it makes a step.
constexpr String statement_text(Wording& file, const Statement& it, bool after_check) {
    const Index known = file.agents;
    const String heading = heading_text(file, it.who);
    Wording w = wording_of(file.plain, it, file.agents);
    if (file.agents > known) w.speaker = no_one;  // a name means nothing until its line has ended
    String out = String::of(it.meanwhile                                 ? "Meanwhile "
                            : after_check && it.kind == StepKind::learns ? "Then "
                                                                         : "");
    switch (it.kind) {
        case StepKind::repeat: return out << "Repeat " << counted(it.times, "time:", "times:");
        case StepKind::until: return out << "Repeat until " << claim_text(w, it.node) << ':';
        case StepKind::learns:
        case StepKind::reveals:
            return out << heading
                       << clues_text(w, it, it.who.size() > 1 && heading.view() != "Everyone")
                       << '.';
        case StepKind::check: out << "Check"; break;
        case StepKind::aside: out << "Aside"; break;
        default: out << (heading.empty() ? "Narrator" : heading.view());
    }
    return out << ": " << claim_text(w, it.node) << '.';
}

constexpr String item_text(const PlainForm& plain, Index item) {
    const Item& it = plain.items[item];
    if (it.numeric) return String::of(it.number);
    return String::of(plain.recipe.words(it.source));
}

/// Every `stride`th item of a range.
constexpr String items_text(const PlainForm& plain, Range items, Index stride = 1) {
    String out;
    for (Index i = items.begin; i < items.end; i += stride)
        out << (i > items.begin ? ", " : "") << item_text(plain, i);
    return out;
}

constexpr String dates_text(const PlainForm& plain, Range dates) {
    String out;
    for (Index i = dates.begin; i < dates.end; ++i) {
        const WrittenDate& date = plain.dates[i];
        out << (i > dates.begin ? ", " : "");
        if (date.day == 0)
            out << english_months[date.month - 1];
        else
            out << date.text();
    }
    return out;
}

constexpr String fields_text(const PlainForm& plain, Range fields, std::string_view last) {
    String out;
    for (Index i = fields.begin; i < fields.end; ++i)
        out << separator(i - fields.begin, fields.size(), last)
            << plain.recipe.words(plain.recipe.fields[i].name);
    return out;
}

constexpr String domain_text(Wording w, const Declaration& it) {
    if (it.domain == Domain::items)
        return String::of("one of ", items_text(w.plain, it.items), '.');
    w.articles = false;
    const Range parts = w[it.node].parts;
    String out = String::of(it.domain == Domain::choice ? "one of " : "from ");
    for (Index i = parts.begin; i < parts.end; ++i)
        out << (i == parts.begin              ? ""
                : it.domain == Domain::choice ? ", "
                                              : " to ")
            << value_text(w, w.plain.parts[i], Hold::sum);
    return out << (it.domain == Domain::endless ? " upward." : ".");
}

/// "a hat, one of red, blue."
constexpr String thing_text(const Wording& w, const Declaration& it) {
    const std::string_view noun = w.plain.recipe.words(it.label);
    const char* const mark = english::may_be_condition(noun) ? "\"" : "";
    return String::of(english::article_for(noun), ' ', mark, noun, mark, ", ", domain_text(w, it));
}

/// "Deal 0 to 6: 3 to Ann, 3 to Ben."
constexpr String deal_text(Wording& w, const Declaration& it) {
    const Item* const cards = w.plain.items.begin();
    String out = String::of("Deal ");
    for (Index first = it.items.begin, last = first; first < it.items.end; first = ++last) {
        while (last + 1 < it.items.end && cards[last].numeric && cards[last].number >= 0 &&
               cards[last + 1].numeric && cards[last + 1].number - 1 == cards[last].number)
            ++last;
        out << (first > it.items.begin ? ", " : "") << item_text(w.plain, first);
        if (last > first) out << " to " << item_text(w.plain, last);
    }
    for (Index i = 0; i < it.who.size(); ++i)
        out << (i > 0 ? ", " : ": ") << w[w.plain.parts[w[it.node].parts.begin + i]].value << " to "
            << introduced(w, w.plain.groups[it.who.begin + i]);
    return out << '.';
}

constexpr String definition_text(const Wording& w, NodeId id) {
    if (w[id].is(Type::truth)) return String::of(claim_text(w, id), '.');
    if (w[id].is_whole() && !is_alias(w, w[id])) return String::of(whole_text(w), '.');
    const bool counts = w[id].is(NodeKind::count) || w[id].is(NodeKind::people);
    return String::of(value_text(w, id, counts ? Hold::atom : Hold::words), '.');
}

/// The dates or the items of a table that are on one line, from `next` on.
constexpr String row_text(const PlainForm& plain, const Declaration& table, Range line,
                          Index& next) {
    const bool of_dates = table.kind == LineKind::dates;
    Range items{next, next};
    while (items.end < table.items.end &&
           (of_dates ? plain.dates[items.end].source : plain.items[items.end].source).begin <
               line.end)
        ++items.end;
    next = items.end;
    if (of_dates) return dates_text(plain, items);
    if (items.size() == table.who.size()) return items_text(plain, items);
    return String::of(item_text(plain, items.begin), ": ",
                      items_text(plain, {items.begin + 1, items.end}, 2));
}

/// For a table, `next_item` becomes the first that is not on its heading.
constexpr String declaration_text(Wording& w, const Declaration& it, Index& next_item) {
    const PlainForm& plain = w.plain;
    const std::string_view label = plain.recipe.words(it.label);
    const std::string_view written =
        plain.recipe.words(english::trimmed(plain.recipe.words(plain.recipe.source), it.source));
    switch (it.kind) {
        case LineKind::title:
            return String::of("Title:", plain.recipe.title.empty() ? "" : " ",
                              plain.recipe.words(plain.recipe.title));
        case LineKind::format: return String::of("Format: 1");
        case LineKind::dates: {
            const String first = row_text(plain, it, it.source, next_item = it.items.begin);
            return String::of(first.empty() ? "Dates:" : "Dates: ", first);
        }
        case LineKind::table:
            next_item = it.items.begin;
            return String::of("Table: ", fields_text(plain, it.who, ", "));
        case LineKind::let:
            return String::of("Let ", fields_text(plain, it.who, " and "), " be ",
                              domain_text(w, it));
        case LineKind::each_has: {
            String out = owners_text(w, it.who);
            return out << (it.who.size() > 1 ? " each have " : " has ") << thing_text(w, it);
        }
        case LineKind::crowd:
            w.agents = 1;
            return String::of("A crowd of ", w[it.node].value, ' ',
                              plain.spelling(plain.groups[it.who.begin]), " each have ",
                              thing_text(w, it));
        case LineKind::deal: return deal_text(w, it);
        case LineKind::given: return String::of("Given: ", claim_text(w, it.node), '.');
        case LineKind::search: return String::of("Search: ", claim_text(w, it.node), '.');
        case LineKind::alias:
            if (english::key_of(written.substr(0, 3)) == english::key_of("let"))
                return String::of("Let ", label, " = ", definition_text(w, it.node));
            return String::of('"', label, "\" means ", definition_text(w, it.node));
        case LineKind::possession:
            return String::of(person_text(w, plain.groups[it.who.begin], Case::determiner), ' ',
                              label, " is ", definition_text(w, it.node));
        case LineKind::narrator:
            return String::of(person_text(w, plain.groups[it.who.begin]), " is the narrator.");
        case LineKind::question: return String::of("# ", written);
        case LineKind::answer_date: return String::of("Answer: ", dates_text(plain, it.items));
        case LineKind::answer_rounds:
            return String::of("Answer: ", counted(plain.recipe.rounds, "round", "rounds"));
        case LineKind::answer_never: return String::of("Answer: never");
        case LineKind::answer_none: return String::of("Answer: none");
        case LineKind::answer_any: return String::of("Answer: any");
        default: return String::of("Answer: ", claim_text(w, it.node));
    }
}

/// Copies comments and blank lines, with nothing that a terminal would act on.
constexpr void copy_between(std::string_view gap, String& out) {
    for (std::size_t at = 0; at < gap.size();) {
        const Letter letter = decode(gap, at);
        const bool is_layout = letter.code == '\n' || letter.code == '\r' || letter.code == '\t';
        encode(out, is_control(letter.code) && !is_layout ? U' ' : letter.code);
        at += letter.bytes;
    }
}

/// `first` is the first letter of the line that it restates.
constexpr void write_line(std::string_view line, char first, String& out) {
    const bool needs_capital =
        (first == 'T' && line.starts_with("the ")) || line.starts_with("someone called ");
    if (needs_capital) out << (line[0] == 't' ? 'T' : 'S');
    copy_between(line.substr(needs_capital ? 1 : 0), out);
}

constexpr String restated(const PlainForm& plain) {
    const std::string_view text = plain.recipe.words(plain.recipe.source);
    Wording w{plain, 0};
    String out;
    Index copied = 0;
    Index statement = 0;
    Index declaration = 0;
    Index item = 0;    // of the table that is being written
    List<Index> open;  // the `end` of each Repeat that the line is in
    bool moved = false;
    bool checked = false;
    for (const List<english::Line> lines = english::split_lines(text);
         const english::Line& line : lines) {
        std::string_view gap = text.substr(copied, line.content.begin - copied);
        gap = gap.substr(0, gap.find_last_of("\r\n") + 1);  // without the indent
        copy_between(gap, out);
        while (!open.empty() && open.back() <= statement) open.shrink_to(open.size() - 1);
        out.pad(2 * open.size());
        if (statement < plain.statements.size() &&
            plain.statements[statement].source.begin == line.content.begin) {
            const Statement& it = plain.statements[statement++];
            write_line(statement_text(w, it, checked && !moved).view(), text[line.content.begin],
                       out);
            if (it.kind == StepKind::repeat || it.kind == StepKind::until) open.push(it.end);
            checked = checked || it.kind == StepKind::check;
            moved = moved || (it.is_step && it.kind != StepKind::check);
        } else if (declaration > 0 && covers(plain.declarations[declaration - 1], line.content)) {
            out << "  " << row_text(plain, plain.declarations[declaration - 1], line.content, item);
        } else {
            write_line(declaration_text(w, plain.declarations[declaration++], item).view(),
                       text[line.content.begin], out);
        }
        copied = english::trimmed(text, line.content).end;
        if (copied < text.size() && text[copied] == '#') out << ' ';
    }
    copy_between(text.substr(copied), out);
    if (!out.view().ends_with('\n') && !out.view().ends_with('\r')) out << '\n';
    return out;
}

}  // namespace cheryl::detail::meaning
