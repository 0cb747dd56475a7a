// The walk that a review's changes to a claim have in common.
#pragma once

#include <cheryl/meaning/plain.hpp>

namespace cheryl::detail::meaning {

/// Puts `change(inner)` in place of each node that is directly inside a copy of a node, and says
/// whether any differs.
constexpr bool change_inner_nodes(PlainForm& plain, Node& it, const auto& change) {
    const Node old = it;
    it.left = change(old.left);
    it.right = change(old.right);
    List<NodeId> parts;
    bool parts_differ = false;
    for (Index i = old.parts.begin; i < old.parts.end; ++i) {
        parts.push(change(plain.parts[i]));
        if (parts.back() != plain.parts[i]) parts_differ = true;
    }
    if (parts_differ) it.parts = plain.store(parts);
    return parts_differ || it.left != old.left || it.right != old.right;
}

}  // namespace cheryl::detail::meaning
