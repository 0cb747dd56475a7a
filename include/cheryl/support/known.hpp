// A way to ask whether the compiler can evaluate an expression.
#pragma once

namespace cheryl::detail::inline support {

/// `requires { typename Known<expression>; }` is false, and no error, where it cannot. That holds
/// too of reading a constant which it has already refused, so one error need not lead to another.
template <auto>
struct Known;

}  // namespace cheryl::detail::inline support
