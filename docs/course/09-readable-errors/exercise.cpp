// Lesson 9: Strings as template arguments, and errors that people can read.
#include <cheryl/birthday.hpp>

#include <cstddef>
#include <string_view>

using cheryl::Date;
using cheryl::Dates;
using enum cheryl::Month;

template <std::size_t N>
class Words {
    char letters[N]{};  // TODO: this keeps a Words from being a template argument

public:
    constexpr Words(const char (&literal)[N]) {
        for (std::size_t i = 0; i < N; ++i) letters[i] = literal[i];
    }
    constexpr std::string_view view() const { return letters; }
};

template <Words Message>
struct Says {
    static constexpr std::string_view text = Message.view();
};

// A failure is a value: the sentence, or nothing.
constexpr Words<32> complaint(const Dates& table) {
    const Dates left = cheryl::birthday::solve(table);
    cheryl::Text<31> text;
    if (left.empty()) text << "no date remains";
    // TODO: "2 dates remain"

    char letters[32]{};
    for (std::size_t i = 0; i < text.size(); ++i) letters[i] = text.c_str()[i];
    return letters;
}

// ---- The checks. Leave them as they are. ----
constexpr Dates none{{may, 1}};
constexpr Dates two =
    cheryl::satisfy(cheryl::birthday::dates, [](Date date) { return date != Date{august, 15}; });

static_assert(Says<complaint(two)>::text == "2 dates remain");
static_assert(complaint(none).view() == "no date remains" &&
              complaint(cheryl::birthday::dates).view().empty());
