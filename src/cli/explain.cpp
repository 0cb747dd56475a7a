#include <cheryl/render/questions.hpp>
#include <cheryl/render/worked_solution.hpp>

#include <ostream>

#include "commands.hpp"
#include "puzzle_file.hpp"

namespace cheryl::cli {

Status explain(const Console& console, const Document& document, const Question& question) {
    using namespace detail;
    const SolvedFile file{document, console, Keep::all};
    const Trace trace = file.trace();
    const Rows rows = file.rows();
    const RowWords words = rows.words();
    if (!question.world) {
        console.out.text << worked_solution(trace, words, file.verdict(), question.format).view();
        return file.status();
    }

    const Index world = file.find(*question.world);
    if (world == absent)
        throw Refusal{"--why: " + std::string{quoted(*question.world).view()} +
                      " is not one of the possibilities"};
    if (question.step > trace.last_moment())
        throw Refusal{"--step: the last step is " + std::to_string(trace.last_moment())};

    // Unless asked for another, show the moment at which the world's fate was judged.
    const Index falls = falls_at(trace, world);
    const Index step = question.step.value_or(falls == absent ? trace.last_moment() : falls - 1);
    const String text =
        String::of(why_not(trace, words, world), '\n', holds_possible(trace, words, world, step));
    console.out.text << reply(text, question.format).view();
    return file.status();
}

}  // namespace cheryl::cli
