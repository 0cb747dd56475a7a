#include <ostream>

#include "commands.hpp"
#include "puzzle_file.hpp"

namespace cheryl::cli {

Status import_table(const Console& console, const Document& document) {
    if (is_puzzle_file(document))
        throw Refusal{"this is a puzzle file already, not a bare table of dates"};
    const BareTable table = read_table(document, console);
    std::ostream& out = console.out.text;
    for (const Range heading : table.skipped)
        out << "# " << detail::printable(document.text.substr(heading.begin, heading.size())).view()
            << '\n';
    out << (table.skipped.empty() ? "" : "\n") << with_usual_dialogue(table.dates);
    return Status::proven;
}

}  // namespace cheryl::cli
