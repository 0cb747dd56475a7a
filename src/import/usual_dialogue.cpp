// From dates to a puzzle file.
#include "import.hpp"

namespace cheryl::pasted {

std::string with_usual_dialogue(const std::vector<WrittenDate>& dates) {
    constexpr int most_on_a_line = 6;
    std::string text = "Dates:";
    int on_line = 0;
    for (std::size_t i = 0; i < dates.size(); ++i) {
        const bool begins_month = i == 0 || dates[i].month != dates[i - 1].month;
        if (begins_month || on_line == most_on_a_line) on_line = 0;
        text += on_line == 0 ? "\n  " : ", ";
        text += dates[i].text().view();
        ++on_line;
    }
    return text + R"(

Albert is told the month.
Bernard is told the day.

Albert: I don't know, but I know that Bernard doesn't know either.
Bernard: At first I didn't know, but now I know.
Albert: Now I know too.
)";
}

}  // namespace cheryl::pasted
