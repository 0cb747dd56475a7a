#include <riddle.hpp>

constexpr auto n = cheryl::answer<cheryl::files::riddle>.number("n");

int main() { return n == 2 ? 0 : 1; }
