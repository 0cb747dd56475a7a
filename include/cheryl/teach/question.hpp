// What a puzzle file asks, and how far its solution can be shown before that is answered.
#pragma once

#include <cheryl/load.hpp>

#include <algorithm>
#include <string>
#include <vector>

namespace cheryl::detail::teach {

using recipe::Recipe;
using Fields = std::vector<Index>;

inline constexpr const char* check_lead = "True or false?";

inline Index checks_in(const Recipe& recipe) {
    const auto is_check = [](const auto& step) { return step.traits().is_check; };
    return static_cast<Index>(std::count_if(recipe.steps.begin(), recipe.steps.end(), is_check));
}

inline bool asks_rounds(const Recipe& recipe) { return recipe.rounds != absent; }

inline bool asks_checks(const Recipe& recipe) {
    return recipe.goal == script::Goal::any && !asks_rounds(recipe) && checks_in(recipe) > 0;
}

inline Fields fields_in(Range range) {
    Fields fields;
    for (Index field = range.begin; field < range.end; ++field) fields.push_back(field);
    return fields;
}

inline bool is_in_an_answer(const Recipe& recipe, Index field) {
    for (const Recipe::Answer& answer : recipe.stated)
        if (answer.fact != absent && (recipe.exprs[answer.fact].fields & meaning::bit(field)) != 0)
            return true;
    return std::any_of(recipe.terms.begin(), recipe.terms.end(),
                       [&](const Recipe::Term& term) { return term.field == field; });
}

struct Asked {
    Fields fields;
    bool has_one_answer = true;
};

/// If one world remains, it is asked for whole: "What is Ben's role?" would say who the spy is.
inline Asked asked_of(const Recipe& recipe, const std::vector<Row>& survivors) {
    const Fields all = fields_in({0, recipe.shown_fields()});
    if (survivors.size() <= 1) return {all};
    Fields stated;
    Fields agreed;
    for (const Index field : all) {
        if (!is_in_an_answer(recipe, field)) continue;
        stated.push_back(field);
        const auto agrees = [&](const Row& row) { return row[field] == survivors[0][field]; };
        if (std::ranges::all_of(survivors, agrees)) agreed.push_back(field);
    }
    if (!agreed.empty() && recipe.stated.size() == 1) return {agreed};
    return {stated.empty() ? all : stated, false};
}

/// "x", "Ann's hat" or "the suit". A crowd's fields are values, such as "muddy".
inline std::string name_of(const Recipe& recipe, Index field) {
    const std::string name{printable(recipe.words(recipe.fields[field].name)).view()};
    const auto is_small_letter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    const bool is_noun = name.size() > 2 && std::ranges::all_of(name, is_small_letter);
    return is_noun && recipe.crowd == absent ? "the " + name : name;
}

inline std::string names_of(const Recipe& recipe, const Fields& fields) {
    const auto count = static_cast<Index>(fields.size());
    std::string names;
    for (Index i = 0; i < count; ++i)
        names.append(separator(i, count)) += name_of(recipe, fields[i]);
    return names;
}

/// "How many are clean, and how many are muddy?"
inline std::string question_of_a_crowd(const Recipe& recipe, const Asked& asked) {
    const auto count = static_cast<Index>(asked.fields.size());
    std::string question;
    for (Index i = 0; i < count; ++i)
        question.append(separator(i, count, ", and "))
            .append(i == 0 ? "How many " : "how many ")
            .append(asked.has_one_answer ? "are " : "can be ")
            .append(name_of(recipe, asked.fields[i]));
    return question + '?';
}

inline std::string question_of(const Recipe& recipe, const Asked& asked) {
    if (asks_rounds(recipe)) return "How many rounds does it take, if it ever ends?";
    if (asks_checks(recipe))
        return std::string{checks_in(recipe) == 1 ? "Does the claim" : "Does each claim"} +
               " marked “" + check_lead + "” hold, at the point where it stands?";
    if (recipe.goal == script::Goal::any && !asked.has_one_answer) return "Can all this happen?";
    if (recipe.crowd != absent) return question_of_a_crowd(recipe, asked);
    if (recipe.is_dates() && asked.fields.size() == recipe.fields.size())
        return asked.has_one_answer ? "Which date is it?" : "Which dates can it be?";

    const std::string names = names_of(recipe, asked.fields);
    const std::string end = recipe.variables.empty() ? "?" : " at the end?";
    if (!asked.has_one_answer) return "What can " + names + " be" + end;
    return (asked.fields.size() == 1 ? "What is " : "What are ") + names + end;
}

/// Whether each world that remains at a moment gives an answer that some survivor does.
inline bool is_settled(const logic::Record& record, const Asked& asked, Index moment) {
    constexpr Index most_compared = 100;
    const logic::Worlds survivors = record.survivors();
    const logic::Worlds left = record.shown(moment);
    if (left.size() == survivors.size()) return true;
    const Index compared = asked.has_one_answer ? 1 : most_compared;
    const auto* const end = survivors.begin() + std::min(survivors.size(), compared);
    return std::all_of(left.begin(), left.end(), [&](Index world) {
        return std::any_of(survivors.begin(), end, [&](Index survivor) {
            return std::ranges::all_of(asked.fields, [&](Index field) {
                return record.words.same_field(field, record.at_the_end(world),
                                               record.at_the_end(survivor));
            });
        });
    });
}

/// Whether a moment is in a `Repeat until`, or after one.
inline bool follows_until(const logic::Record& record, Index moment) {
    const auto is_until = [](const auto& step) {
        return step.traits().is_loop && step.claim != absent;
    };
    const auto* const steps = record.script.steps.begin();
    return moment > 0 && std::any_of(steps, steps + record.line_of(moment) + 1, is_until);
}

/// The first moment whose slide has the answer in it, or would let a class read it off.
inline Index first_spoiling_moment(const Recipe& recipe, const Asked& asked,
                                   const logic::Record& record) {
    const Index latest = record.checks() > 0 ? record.check(0).moment : record.last_moment();
    for (Index moment = 0; moment < latest; ++moment) {
        const bool spoils = asks_rounds(recipe)
                                ? follows_until(record, moment)
                                : !asks_checks(recipe) && is_settled(record, asked, moment);
        if (spoils) return moment;
    }
    return latest;
}

}  // namespace cheryl::detail::teach
