#include <cheryl/spelling.hpp>

#include <ostream>

#include "commands.hpp"
#include "puzzle_file.hpp"

namespace cheryl::cli {

Status import_table(const Console& console, const Document& document) {
    if (PuzzleFile::resembles(document.text, document.name))
        throw about_the_file("this is a puzzle file already, not a bare table of dates");
    const pasted::BareTable table = checked_table(document, console);
    for (const Remark& heading : table.skipped)
        console.out.text << "# " << spelling::printable(heading.message) << '\n';
    console.out.text << (table.skipped.empty() ? "" : "\n")
                     << pasted::with_usual_dialogue(table.dates);
    return Status::proven;
}

}  // namespace cheryl::cli
