// ---- Lesson 8 ----

namespace mine {

// A claim takes the worlds that remain and one of them, and says whether it is true there.

// TODO(no): true where the claim is false.
constexpr auto no(auto claim) {
    return [=](const auto& worlds, const auto& world) { return false; };
}

// TODO(both): true where the first and the second are.
constexpr auto both(auto first, auto second) {
    return [=](const auto& worlds, const auto& world) { return false; };
}

// TODO(knows_that): true if the claim holds in every world that looks like this one to `who`.
constexpr auto knows_that(auto who, auto claim) {
    return [=](const auto& worlds, const auto& world) { return false; };
}

// TODO(knows): true if no other world looks like this one to `who`.
constexpr auto knows(auto who) {
    return [=](const auto& worlds, const auto& world) { return false; };
}

// TODO(says): keep the worlds in which `who` knows that the claim is true.
constexpr auto says(auto who, auto claim) {
    return [=]<class World>(const std::vector<World>& worlds) { return worlds; };
}

}  // namespace mine
