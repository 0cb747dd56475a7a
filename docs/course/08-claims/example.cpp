// A small language for tests of a runner in a race.
#include <vector>

struct Runner {
    int club;
    int seconds;
};

constexpr auto under(int limit) {
    return [=](const auto& /*field*/, const auto& runner) { return runner.seconds < limit; };
}

constexpr auto in_club(int club) {
    return [=](const auto& /*field*/, const auto& runner) { return runner.club == club; };
}

constexpr auto either(auto first, auto second) {
    return [=](const auto& field, const auto& runner) {
        return first(field, runner) || second(field, runner);
    };
}

constexpr auto beaten_by_one(auto test) {
    return [=](const auto& field, const auto& runner) {
        for (const auto& other : field)
            if (other.seconds < runner.seconds && test(field, other)) return true;
        return false;
    };
}

constexpr auto how_many(auto test) {
    return [=]<class Entry>(const std::vector<Entry>& field) {
        int count = 0;
        for (const Entry& entry : field)
            if (test(field, entry)) ++count;
        return count;
    };
}

constexpr auto outrun = how_many(beaten_by_one(either(in_club(2), under(50))));
static_assert(outrun(std::vector<Runner>{{1, 55}, {2, 58}, {1, 61}, {3, 70}}) == 2);

int main() {}
