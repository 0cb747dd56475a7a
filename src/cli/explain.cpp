#include <cheryl/explain.hpp>
#include <cheryl/spelling.hpp>

#include <cstdint>
#include <ostream>

#include "commands.hpp"
#include "puzzle_file.hpp"

namespace cheryl::cli {
namespace {

std::string answer_why(const Solved& solved, const std::string& words, const Question& question) {
    auto worlds = solved.file.find(words);
    if (worlds && worlds->empty()) worlds = solved.file.find(words, /*outside_search=*/true);
    if (!worlds) throw Remark{"--why: " + worlds.error().message};
    if (worlds->empty())
        throw Remark{"--why: " + spelling::quoted(words) +
                     (solved.file.searched().empty()
                          ? " is not one of the possibilities"
                          : " is not among the possibilities that the search reaches")};
    const std::size_t last = solved.solution.counts().size() - 1;
    if (question.step > last) throw Remark{"--step: the last step is " + std::to_string(last)};
    return fate_of(solved.solution, *worlds, question.format, question.step.value_or(SIZE_MAX));
}

}  // namespace

Status explain(const Console& console, const Document& document, const Question& question) {
    const Solved solved{document, console, {.to_explain = true}};
    const std::string text = question.world ? answer_why(solved, *question.world, question)
                                            : explanation(solved.solution, question.format);
    console.progress(1);
    console.out.text << text;
    return solved.status();
}

}  // namespace cheryl::cli
