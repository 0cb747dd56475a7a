// From the plain form to a script, and a recipe for the worlds.
#pragma once

#include <cheryl/meaning/examples.hpp>
#include <cheryl/meaning/expand/answers.hpp>
#include <cheryl/meaning/expand/statements.hpp>
#include <cheryl/meaning/expand/worlds.hpp>

#include <utility>

namespace cheryl::detail::meaning {

/// Unless the result is `ok()`, only its text and its error mean anything.
constexpr Recipe expand(PlainForm plain) {
    if (plain.ok()) {
        Expansion x{plain};
        expand_worlds(x);
        expand_habits(x);
        expand_statements(x, {0, plain.statements.size()});
        if (plain.crowd_varies) show_size_of_crowd(x);
        expand_answers(x);
        check_rounds(x);
        if (!plain.recipe.variables.empty()) note_variables(plain.recipe);
    }
    if (!plain.ok()) {
        const String cause = with_examples(plain, plain.cause.view());
        plain.recipe.error = {plain.error, plain.recipe.store(cause.view())};
    }
    return std::move(plain.recipe);
}

}  // namespace cheryl::detail::meaning
