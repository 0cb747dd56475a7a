// How an explanation begins and ends.
#pragma once

#include <cheryl/render/sentences/cast.hpp>
#include <cheryl/render/verdict.hpp>

#include <string_view>

namespace cheryl::detail::render {

/// "There are 2352 possibilities, each written (x, y)."
constexpr String sentence(Terms terms, const argument::Start& it) {
    const Words& words = terms.words;
    const bool is_search = !terms.script.searched.empty();
    const std::string_view there_are = it.count == 1 ? "There is " : "There are ";
    String text =
        String::of(is_search ? "The search looks at " : there_are, possibilities(it.count));
    if (terms.is_crowd())
        text << ", each a tally of the crowd, written " << unbroken(field_names(words));
    else if (are_tuples(words))
        text << ", each written " << unbroken(field_names(words));
    else if (!words.is_spelled())
        text << " for " << field_names(words);
    if (is_search) text << ". The agents do not know where it stops, and weigh others too";
    if (!terms.script.variables.empty())
        text << ". Values change, so each is always named by those that it began with";
    return String::of(text, '.');
}

/// "5 remain". After an aside, the agents may hold more possible than the reader does.
constexpr String how_many_remain(const argument::Standing& it) {
    String text = String::of("none remains");
    if (it.shown.count > 0) text = counted(it.shown.count, "remains", "remain");
    if (it.open != it.shown.count) text << " for the reader, and " << it.open << " for the agents";
    return text;
}

constexpr String sentence(Terms terms, const argument::Standing& it) {
    const String worlds = listed_now(terms, it.moment, it.shown);
    const bool is_listed = it.shown.count > 0 && it.shown.is_whole();
    if (it.moment == 0 && !is_listed) return {};
    if (it.moment == 0)
        return String::of(it.shown.count == 1 ? "It is " : "They are ", worlds, '.');
    const String count = capitalised(how_many_remain(it));
    if (!is_listed) return String::of(count, '.');
    return String::of(count, it.open == it.shown.count ? ": " : ". The reader has ", worlds, '.');
}

/// Some worlds, under the names of their fields.
constexpr Cells table_of(const Words& words, const List<Index>& worlds) {
    Cells table{words.field_count()};
    for (Index i = 0; i < table.across; ++i) table.add(words.field_name(i));
    for (const Index world : worlds)
        for (Index i = 0; i < table.across; ++i) table.add(words.field(i, world));
    return table;
}

constexpr String sentence(Terms terms, const argument::Agreed& it) {
    String text = String::of("In all that remain", terms.scope(),
                             terms.script.variables.empty() ? ", " : ", at the end, ");
    for (Index i = 0; i < it.fields.size(); ++i)
        text << separator(i, it.fields.size()) << terms.words.field_name(it.fields[i]) << " is "
             << unbroken(terms.words.field(it.fields[i], terms.at_the_end(it.world)));
    return String::of(text, '.');
}

/// All that there is to say at the end. The verdict comes last.
constexpr String ending(const Record& record, const Conclusion& it) {
    using Kind = Conclusion::Kind;
    String text;
    if (it.checks > 0 && it.kind != Kind::checks) text << capitalised(on_checks(it)) << ". ";
    if (it.rounds != absent && it.kind != Kind::rounds && it.kind != Kind::refuted)
        text << capitalised(on_rounds(it.rounds)) << ". ";
    if (it.merged > 0) text << "Those that are now alike count as one. ";
    if (it.world != absent && it.kind != Kind::answer)
        text << "What remains is "
             << with_lists_unbroken(in_full(record.words, record.at_the_end(it.world), glue).view())
             << ". ";
    else if (it.kind == Kind::checks || it.kind == Kind::rounds)
        text << it.survivors << " possibilities remain. ";
    if (it.kind == Kind::stated)
        text << it.survivors << " possibilities remain, "
             << (record.script.answers.size() == 1 ? "and they agree on the answer"
                                                   : "and each gives one of the answers")
             << (record.script.searched.empty() ? ": " : ". ");
    return String::of(text, with_lists_unbroken(verdict_line(record, it, glue).view()), '.');
}

}  // namespace cheryl::detail::render
