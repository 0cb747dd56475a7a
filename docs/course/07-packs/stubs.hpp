// ---- Lesson 7 ----

namespace mine {

// TODO(agent): the lambda must say whether every clue gives the same value in a and in b.
constexpr auto agent(auto... clues) {
    return [](const auto& a, const auto& b) { return true; };
}

}  // namespace mine
