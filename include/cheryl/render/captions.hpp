// The words that frame a picture.
#pragma once

#include <cheryl/argument/changes.hpp>
#include <cheryl/argument/speeches.hpp>
#include <cheryl/render/sentences/events.hpp>
#include <cheryl/render/sentences/frame.hpp>
#include <cheryl/render/statement.hpp>

namespace cheryl::detail::render {

constexpr String opening_caption(const Record& record) {
    const Terms terms{record};
    return String::of(sentence(terms, argument::Start{record.shown(0).size()}), ' ', cast(terms));
}

/// The step and, if a liar says whether, what the answer is.
constexpr String step_caption(const Record& record, Index moment) {
    String text = headline(record, moment);
    for (const List<argument::Answered> answers = argument::answers_at(record, moment);
         const argument::Answered& it : answers)
        text << ' ' << sentence(Terms{record}, it);
    return text;
}

/// The same, and what values the step takes fields from and to.
constexpr String caption_with_changes(const Record& record, Index moment) {
    String text = step_caption(record, moment);
    if (record.script.variables.empty() || record.open(moment).empty()) return text;
    argument::Budget budget;
    for (const List<Index> variables = argument::assigned_at(record, moment);
         const Index variable : variables)
        if (budget.try_spend(argument::work_for_all_agents(record)))
            text << ' '
                 << sentence(Terms{record},
                             argument::Assignment{record, variable, moment}.became());
    return text;
}

/// "5 remain".
constexpr String count_caption(const Record& record, Index moment) {
    return how_many_remain({moment, {record.shown(moment).size()}, record.open(moment).size()});
}

constexpr String closing_caption(const Record& record) {
    return ending(record, argument::conclusion_of(record));
}

}  // namespace cheryl::detail::render
