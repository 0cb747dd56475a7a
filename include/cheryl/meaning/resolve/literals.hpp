// Numbers and lists that are written out.
#pragma once

#include <cheryl/meaning/context.hpp>

namespace cheryl::detail::meaning {

/// "3" or "-3".
constexpr bool is_literal(const Context& c, NodeId id) {
    return c[id].is(ExprKind::constant) ||
           (c[id].is(ExprKind::negate) && is_literal(c, c[id].left));
}
constexpr Number literal(const Context& c, NodeId id) {
    return c[id].is(ExprKind::negate) ? -literal(c, c[id].left) : c[id].value;
}

/// "(2, 2, 9)", "()" or "(5)".
constexpr bool is_list_in_brackets(const Context& c, PartId id) {
    if (!c[id].is(Form::bracket)) return c[id].is(Form::cards);
    const Part& inner = c[c[id].left];
    return inner.is(Form::number) || (inner.is(ExprKind::negate) && c[inner.left].is(Form::number));
}

}  // namespace cheryl::detail::meaning
