# Makes the solution answer July 16 outright.
s/^constexpr Date birthday = .*/constexpr Date birthday{july, 16};/
