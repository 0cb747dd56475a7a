// The rules of restating that others call. Each gives words that can be read in only one way.
#pragma once

#include <cheryl/english/spelling.hpp>
#include <cheryl/meaning/nodes.hpp>
#include <cheryl/meaning/restate/voice.hpp>
#include <cheryl/recipe/describe.hpp>

namespace cheryl::detail::meaning {

constexpr bool is_alias(const Wording& w, const Node& it) {
    return it.name != absent && w.plain.entry(it.name).alias != absent;
}

/// Whether a node is of a `NodeKind` or an `ExprKind`, and has no alias to go by instead.
constexpr bool is_written_as(const Wording& w, const Node& it, auto kind) {
    return it.is(kind) && !is_alias(w, it);
}

// values.hpp

constexpr String value_text(const Wording& w, NodeId id, Hold needed = Hold::words);
constexpr Hold hold_of(const Wording& w, NodeId id);
constexpr bool is_fold_of_one(const Wording& w, const Node& it);
constexpr NodeId shown(const Wording& w, NodeId id);
constexpr String name_text(const Wording& w, const Node& it);
constexpr String list_text(const Wording& w, NodeId list);
constexpr String members_text(const Wording& w, NodeId list);
constexpr const char* whole_text(const Wording& w);
/// " from 1 to 9".
constexpr String ends_text(const Wording& w, const Node& numbers);
/// " for x", or nothing.
constexpr String possible_values_text(const Wording& w, const Node& it);
constexpr String things_text(const Wording& w, Index noun, Person except, bool is_one = false);

// facts.hpp

constexpr Test test_in(const Wording& w, NodeId id, Person owner = no_one);
constexpr bool is_thing_of(const Wording& w, NodeId id, Person owner);
constexpr bool is_plain_value(const Wording& w, const Test& test);
constexpr String predicate_text(const Wording& w, const Test& test, bool plural);
constexpr String test_text(const Wording& w, const Test& test);
constexpr String one_of_text(const Wording& w, const Node& count);

// claims.hpp

constexpr NodeId shown_claim(const Wording& w, NodeId id);
constexpr String claim_text(Wording w, NodeId id);
constexpr String in_brackets(const Wording& w, NodeId id);
constexpr String operand_text(const Wording& w, NodeId id);

// steps.hpp

constexpr String clue_text(const Wording& w, NodeId id, bool alone);
constexpr String supposing_text(const Wording& w, const Node& it);

}  // namespace cheryl::detail::meaning
