#include <ostream>

#include "commands.hpp"
#include "puzzle_file.hpp"

namespace cheryl::cli {

Status restate(const Console& console, const Document& document) {
    const auto text = cheryl::restate(checked_file(document, console));
    if (!text) throw Remark{text.error()};
    console.out.text << *text;
    return Status::proven;
}

}  // namespace cheryl::cli
