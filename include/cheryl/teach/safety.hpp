// How far a solution can be shown before it gives the answer away.
#pragma once

#include <cheryl/teach/question.hpp>

#include <algorithm>

namespace cheryl::detail::teach {

/// Whether the worlds that remain at a moment all have the answer in the fields that are asked for.
inline bool agree_on_answer(const logic::Record& record, const Asked& asked, Index moment) {
    if (!asked.has_one_answer || record.survivors().empty()) return false;
    const table::WorldAt answer = record.at_the_end(record.survivors()[0]);
    for (const Index world : record.shown(moment))
        for (const Index field : asked.fields)
            if (!record.words.same_field(field, record.at_the_end(world), answer)) return false;
    return true;
}

/// Whether they all fit the `Answer` lines, or will when their values have changed.
inline bool fit_answer_lines(const LoadedFile& file, const logic::Record& record, Index moment) {
    const recipe::Rows rows = file.rows();
    recipe::AnswerIndex answers{file.recipe};
    recipe::Number ended[recipe::limit::fields]{};
    for (const Index world : record.shown(moment)) {
        rows.copy({&world, 1}, record.at_the_end(world).present, ended);
        if (!answers.admits(ended, rows.values(world))) return false;
    }
    return true;
}

/// Whether a moment is in a `Repeat until`, or after one.
inline bool follows_until(const logic::Record& record, Index moment) {
    const auto is_until = [](const auto& step) {
        return step.traits().is_loop && step.claim != absent;
    };
    const auto* const steps = record.script.steps.begin();
    return moment > 0 && std::any_of(steps, steps + record.line_of(moment) + 1, is_until);
}

/// Whether a class could read the answer off the slide of a moment.
inline bool gives_away(const LoadedFile& file, const Asked& asked, const logic::Record& record,
                       Index moment) {
    if (asks_rounds(file.recipe)) return follows_until(record, moment);
    if (asks_checks(file.recipe)) return false;
    return record.shown(moment).size() == record.survivors().size() ||
           agree_on_answer(record, asked, moment) || fit_answer_lines(file, record, moment);
}

/// A slide also has the results of the checks that follow its step, and the last has the verdict.
inline Index first_unsafe_moment(const LoadedFile& file, const Asked& asked,
                                 const logic::Record& record) {
    const Index latest = record.checks() > 0 ? record.check(0).moment : record.last_moment();
    Index moment = 0;
    while (moment < latest && !gives_away(file, asked, record, moment)) ++moment;
    return moment;
}

}  // namespace cheryl::detail::teach
