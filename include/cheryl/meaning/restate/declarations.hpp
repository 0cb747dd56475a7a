// The lines that are no steps, restated.
#pragma once

#include <cheryl/english/split.hpp>
#include <cheryl/meaning/list_shape.hpp>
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

/// "3 ", "2 to 4 ", "at least 2 ", or nothing.
constexpr String length_text(const Wording& w, NodeId fewest, NodeId most) {
    const String from = value_text(w, fewest, Hold::atom);
    if (is_left_open(w[most])) {
        if (from.view() == "0") return {};
        return String::of("at least ", from, ' ');
    }
    const String to = value_text(w, most, Hold::atom);
    if (from.view() == to.view()) return String::of(from, ' ');
    return String::of(from, " to ", to, ' ');
}

/// "a list of 2 to 4 numbers from 1 upward that add up to n."
constexpr String list_domain_text(Wording w, const Declaration& it) {
    w.articles = false;
    const ListShape shape = list_shape_of(w.plain, it);
    String out = String::of("a list of ", length_text(w, shape.fewest, shape.most),
                            it.all_different ? "different " : "", "numbers from ",
                            value_text(w, shape.low, Hold::sum));
    if (is_left_open(w[shape.high]))
        out << " upward";
    else
        out << " to " << value_text(w, shape.high, Hold::sum);
    if (!is_left_open(w[shape.sum]))
        out << " that add up to " << value_text(w, shape.sum, Hold::sum);
    return out << '.';
}

constexpr String domain_text(Wording w, const Declaration& it) {
    if (it.domain == Domain::items)
        return String::of("one of ", items_text(w.plain, it.items), '.');
    if (it.domain == Domain::list) return list_domain_text(w, it);
    w.articles = false;
    const Range parts = w[it.node].parts;
    const bool is_choice = it.domain == Domain::choice;
    const char* const between = is_choice ? ", " : " to ";
    String out = String::of(is_choice ? "one of " : "from ");
    for (Index i = parts.begin; i < parts.end; ++i)
        out << (i > parts.begin ? between : "") << value_text(w, w.plain.parts[i], Hold::sum);
    return out << (it.domain == Domain::endless ? " upward." : ".");
}

/// "a hat, one of red, blue."
constexpr String thing_text(const Wording& w, const Declaration& it) {
    const std::string_view noun = w.plain.recipe.words(it.label);
    const char* const mark = english::may_be_condition(noun) ? "\"" : "";
    return String::of(english::article_for(noun), ' ', mark, noun, mark, ", ", domain_text(w, it));
}

constexpr String crowd_size_text(const Wording& w, const Node& sizes) {
    if (!w.plain.crowd_varies) return String::of(w[sizes.right].value);
    return String::of(w[sizes.left].value, " to ", w[sizes.right].value);
}

constexpr bool are_in_a_run(const Item& card, const Item& next) {
    return card.numeric && card.number >= 0 && next.numeric && next.number - 1 == card.number;
}

/// "Deal 0 to 6: 3 to Ann, 3 to Ben."
constexpr String deal_text(Wording& w, const Declaration& it) {
    const List<Item>& cards = w.plain.items;
    String out = String::of("Deal ");
    for (Index first = it.items.begin; first < it.items.end;) {
        Index last = first;
        while (last + 1 < it.items.end && are_in_a_run(cards[last], cards[last + 1])) ++last;
        out << (first > it.items.begin ? ", " : "") << item_text(w.plain, first);
        if (last > first) out << " to " << item_text(w.plain, last);
        first = last + 1;
    }
    for (Index i = 0; i < it.who.size(); ++i)
        out << (i > 0 ? ", " : ": ") << w[w.plain.parts[w[it.node].parts.begin + i]].value << " to "
            << introduced(w, w.plain.groups[it.who.begin + i]);
    return out << '.';
}

constexpr String definition_text(const Wording& w, NodeId id) {
    if (w[id].is(Type::truth)) return String::of(claim_text(w, id), '.');
    if (w[id].whole && !is_alias(w, w[id])) return String::of(whole_text(w), '.');
    return String::of(value_text(w, id, w[id].counts() ? Hold::atom : Hold::words), '.');
}

/// The dates or the items of a table that are on one line, from `next` on.
constexpr String row_text(const PlainForm& plain, const Declaration& table, Range line,
                          Index& next) {
    const bool of_dates = table.is(LineKind::dates);
    const auto source_of = [&](Index i) {
        return of_dates ? plain.dates[i].source : plain.items[i].source;
    };
    const Index first = next;
    while (next < table.items.end && source_of(next).begin < line.end) ++next;
    const Range items{first, next};
    if (of_dates) return dates_text(plain, items);
    if (items.size() == table.who.size()) return items_text(plain, items);
    // "a: 1, 2, 3" stands for several rows of two, which all begin alike.
    return String::of(item_text(plain, items.begin), ": ",
                      items_text(plain, {items.begin + 1, items.end}, 2));
}

/// "Everyone whose kind is knave lies", "Sally assumes that (...)".
constexpr String habit_text(Wording w, const Habit& it) {
    // In the order of `HabitKind`, for one and then for several.
    constexpr const char* verbs[][2] = {{" lies", " lie"},
                                        {" may lie", " may lie"},
                                        {" tells the truth", " tell the truth"},
                                        {" assumes that ", " assume that "}};
    const char* const verb = verbs[static_cast<int>(it.kind)][it.who.size() > 1 ? 1 : 0];
    String out = people_text(w, people_in(w, it.who));
    if (it.who.empty()) out << (it.everyone ? "everyone" : "everyone else");
    if (!exists(it.node)) return out << verb;
    w.reported = true;
    if (it.who.size() == 1) w.speaker = w.plain.groups[it.who.begin];
    if (it.kind == HabitKind::assumes) return out << verb << in_brackets(w, it.node);
    const Test test = test_in(w, it.node, the_speaker);
    if (!it.everyone || !exists(test.subject) || !test.is_equality() || !is_plain_value(w, test))
        return out << verb << " if " << in_brackets(w, it.node);
    return out << " whose " << w.plain.spelling(w[shown(w, test.subject)].noun) << ' '
               << predicate_text(w, test, false) << verb;
}

constexpr String habits_text(const Wording& w, Range habits) {
    String out;
    for (Index i = habits.begin; i < habits.end; ++i)
        out << (out.empty() ? "" : ", and ") << habit_text(w, w.plain.habits[i]);
    if (!w.plain.habits[habits.begin].who.empty()) return out << '.';
    return String::of('E', out.view().substr(1), '.');  // "Everyone"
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
            next_item = it.items.begin;
            const String first = row_text(plain, it, it.source, next_item);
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
            return String::of("A crowd of ", crowd_size_text(w, w[it.node]), ' ',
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
        case LineKind::rules: return habits_text(w, it.items);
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

}  // namespace cheryl::detail::meaning
