// A percentage that is checked where it is written.
#include <stdexcept>

inline void not_a_percentage() { throw std::invalid_argument{"not a percentage"}; }

constexpr bool is_percentage(int n) { return n >= 0 && n <= 100; }

consteval int percent(int n) {
    if (!is_percentage(n)) not_a_percentage();
    return n;
}

#ifdef MISUSE_VALUE  // not_a_percentage
int volume() { return percent(110); }
#endif

#ifdef MISUSE_ARGUMENT  // constant expression
int volume(int typed) { return percent(typed); }
#endif

int main() { return percent(40) == 40 ? 0 : 1; }
