// What a puzzle file asks. The question must not hint at the answer.
#pragma once

#include <cheryl/load.hpp>

#include <algorithm>
#include <string>
#include <string_view>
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

/// What the question is about.
struct Asked {
    Fields fields;
    bool has_one_answer = true;  // or else it asks what they can be
};

/// If one world remains, it is asked for whole: "What is Ben's role?" would say who the spy is.
inline Asked asked_of(const Recipe& recipe, const std::vector<Row>& survivors) {
    const Fields all = fields_in({0, recipe.shown_fields()});
    if (recipe.goal == script::Goal::any) return {all, false};
    if (survivors.size() <= 1 || recipe.stated.empty()) return {all};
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

/// "x", "Ann's hat" or, of a table's column, "the suit". A crowd's fields are such as "muddy".
inline std::string name_of(const meaning::PlainForm& plain, Index field) {
    std::string name{printable(plain.recipe.words(plain.recipe.fields[field].name)).view()};
    if (name.size() <= 2) return name;  // a symbol, even in a table
    for (const meaning::Declaration& it : plain.declarations) {
        const bool has_columns = it.is(english::LineKind::table) || it.is(english::LineKind::dates);
        if (has_columns && field >= it.who.begin && field < it.who.end) return "the " + name;
    }
    return name;
}

inline std::vector<std::string> names_of(const meaning::PlainForm& plain, const Fields& fields) {
    std::vector<std::string> names;
    for (const Index field : fields) names.push_back(name_of(plain, field));
    return names;
}

/// "a, b and c".
inline std::string joined(const std::vector<std::string>& items, std::string_view last = " and ") {
    const auto count = static_cast<Index>(items.size());
    std::string text;
    for (Index i = 0; i < count; ++i) text.append(separator(i, count, last)).append(items[i]);
    return text;
}

/// The left sides of a fact such as "x = 2 and x + y = 5". False if it is no such fact.
inline bool add_left_sides(const meaning::PlainForm& plain, const meaning::Node& fact,
                           std::vector<const meaning::Node*>& sides) {
    using recipe::ExprKind;
    if (fact.is(ExprKind::both))
        return add_left_sides(plain, plain[fact.left], sides) &&
               add_left_sides(plain, plain[fact.right], sides);
    if (!fact.is(ExprKind::equal) || !plain[fact.right].is(ExprKind::constant)) return false;
    sides.push_back(&plain[fact.left]);
    return !sides.back()->source.empty();
}

/// What the first answer gives the values of, in its own words, if any is worked out from fields.
inline std::vector<std::string> derived_in_answer(const meaning::PlainForm& plain) {
    std::vector<const meaning::Node*> sides;
    if (plain.answers.empty() || !add_left_sides(plain, plain[plain.answers[0]], sides)) return {};
    const auto is_field = [](const meaning::Node* it) {
        return it->is(recipe::ExprKind::field) || it->is(meaning::NodeKind::thing);
    };
    if (std::ranges::all_of(sides, is_field)) return {};
    std::vector<std::string> names;
    names.reserve(sides.size());
    for (const meaning::Node* it : sides)
        names.emplace_back(printable(plain.recipe.words(it->source)).view());
    return names;
}

/// "How many are clean, and how many are muddy?"
inline std::string question_of_a_crowd(std::vector<std::string> values, bool has_one_answer) {
    for (std::string& it : values)
        it.insert(0, has_one_answer ? "how many are " : "how many can be ");
    return 'H' + joined(values, ", and ").substr(1) + '?';
}

inline std::string question_of(const meaning::PlainForm& plain, const Recipe& recipe,
                               const Asked& asked) {
    if (asks_rounds(recipe)) return "How many rounds does it take, if it ever ends?";
    if (asks_checks(recipe))
        return std::string{checks_in(recipe) == 1 ? "Does the claim" : "Does each claim"} +
               " marked “" + check_lead + "” hold, at the point where it stands?";

    std::vector<std::string> names = derived_in_answer(plain);
    const bool has_one_answer = names.empty() ? asked.has_one_answer : recipe.stated.size() == 1;
    if (names.empty()) {
        names = names_of(plain, asked.fields);
        if (plain.is_crowd()) return question_of_a_crowd(names, has_one_answer);
        if (recipe.is_dates() && names.size() == recipe.fields.size())
            return has_one_answer ? "Which date is it?" : "Which dates can it be?";
    }
    const std::string end = recipe.variables.empty() ? "?" : " at the end?";
    if (!has_one_answer) return "What can " + joined(names) + " be" + end;
    return (names.size() == 1 ? "What is " : "What are ") + joined(names) + end;
}

}  // namespace cheryl::detail::teach
