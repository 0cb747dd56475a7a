// Reads words that describe some worlds of a file, as `--why` is given them.
#pragma once

#include <cheryl/meaning/read.hpp>

#include <string_view>

namespace cheryl::detail::meaning {

/// The same file with no dialogue, and with some words as its only answer.
constexpr PlainForm with_only_answer(PlainForm plain, std::string_view words) {
    const Range place = plain.recipe.store(words);
    const String text = String::of(plain.recipe.words({0, place.end}));
    plain.statements = {};
    plain.habits = {};
    plain.answers = {};
    plain.last_kind = LineKind::answer;
    const Syntax line = english::read_worlds(text.view(), place, plain.glossary);
    take_error(plain, line);
    Context c{plain};
    c.begin(line);
    if (plain.ok()) plain.answers.push(described_worlds(c));
    return plain;
}

}  // namespace cheryl::detail::meaning
