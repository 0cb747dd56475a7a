// The ways to write one world, which a verdict, an explanation and a picture share.
#pragma once

#include <cheryl/logic/record.hpp>

namespace cheryl::detail::render {

using logic::Record;
using logic::Worlds;
using script::ClaimKind;
using script::Script;
using table::Words;
using table::WorldAt;

/// Whether worlds are written as "(4, 13)", and so a reader must be told what the fields are.
constexpr bool are_tuples(const Words& words) {
    return !words.is_spelled() && words.field_count() > 1;
}

/// "a", or "(a, b)": `item(i)` for each field.
constexpr String tuple_of(const Words& words, const auto& item) {
    const Index fields = words.field_count();
    String text = String::of(fields > 1 ? "(" : "");
    for (Index i = 0; i < fields; ++i) text << (i > 0 ? ", " : "") << item(i);
    return String::of(text, fields > 1 ? ")" : "");
}

constexpr String field_names(const Words& words) {
    return tuple_of(words, [&](Index i) { return words.field_name(i); });
}

/// "July 16", "70" or "(4, 13)".
constexpr String short_name(const Words& words, WorldAt world) {
    if (words.is_spelled()) return words.world(world);
    return tuple_of(words, [&](Index i) { return words.field(i, world); });
}

/// "n = ", where a bare value could be taken for a step or a count.
constexpr String lone_field(const Words& words) {
    if (words.is_spelled() || words.field_count() != 1) return {};
    return String::of(words.field_name(0), " = ");
}

/// "July 16", or "x = 4, y = 13". `space` goes on each side of a sign.
constexpr String in_full(const Words& words, WorldAt world, char space = ' ') {
    if (words.is_spelled()) return words.world(world);
    String text;
    for (Index i = 0; i < words.field_count(); ++i)
        text << (i > 0 ? ", " : "") << words.field_name(i) << space << '=' << space
             << words.field(i, world);
    return text;
}

}  // namespace cheryl::detail::render
