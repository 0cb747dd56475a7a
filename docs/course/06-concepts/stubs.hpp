// ---- Lesson 6 ----

#include <concepts>
#include <type_traits>

namespace mine {

// TODO(Clue): steps 2 and 3. True if a C can be read in a World, and what it gives has ==.
template <class C, class World>
concept Clue = true;

// TODO(read): step 1: give the clue's value in the world. Step 4: accept only clues.
template <class C, class World>
constexpr auto read(C clue, const World& world) {
    return 0;
}

}  // namespace mine
