#include <algorithm>
#include <cctype>
#include <cstdint>
#include <ostream>
#include <set>

#include "commands.hpp"
#include "puzzle_file.hpp"

namespace cheryl::cli {
namespace {

using namespace detail;

bool is_identifier(std::string_view name) {
    return !name.empty() && !is_digit(static_cast<char32_t>(name[0])) &&
           std::ranges::all_of(name, [](unsigned char byte) {
               return byte == '_' || (byte < 0x80 && std::isalnum(byte) != 0);
           });
}

std::string c_number(Number number) {
    if (number == INT64_MIN) return "(-9223372036854775807LL - 1)";
    const std::string digits =
        std::to_string(number) + (number < -INT32_MAX || number > INT32_MAX ? "LL" : "");
    return number < 0 ? '(' + digits + ')' : digits;
}

/// All but letters and digits go as octal escapes, which any C compiler reads as the same bytes.
std::string c_string(std::string_view text) {
    std::string literal = "\"";
    for (const char byte : text) {
        const auto code = static_cast<unsigned char>(byte);
        if (code < 0x80 && (std::isalnum(code) != 0 || byte == '_')) {
            literal += byte;
        } else {
            literal += '\\';
            for (const int shift : {6, 3, 0})
                literal += static_cast<char>('0' + (code >> shift & 7));
        }
    }
    return literal + '"';
}

}  // namespace

Status header(const Console& console, const Document& document, const std::string& prefix) {
    if (!is_identifier(prefix))
        throw Refusal{"--prefix: " + std::string{quoted(prefix).view()} + " is not a C identifier"};
    const SolvedFile file{document, console, Keep::survivors};
    const std::vector<Index> fields = file.agreed_fields();
    if (!file.verdict().ok() || fields.empty()) {
        console.error(document.name,
                      file.verdict().ok()
                          ? "no header: the puzzle leaves no field with a single value"
                          : "no header for a puzzle that is not proven: " + file.fault());
        return Status::unproven;
    }

    const Sheet& sheet = file.sheet();
    const std::string guard = prefix + "_PUZZLE_H";
    std::set<std::string> taken{guard};
    std::string text;
    for (const Index number : fields) {
        const Sheet::Field& field = sheet.fields[number];
        const auto define = [&](std::string_view suffix, const std::string& value) {
            std::string name{sheet.words(field.name)};
            if (!is_identifier(name))
                throw Refusal{"a C macro cannot be named after " + std::string{quoted(name).view()},
                              field.name};
            std::ranges::transform(name, name.begin(), [](unsigned char byte) {
                return static_cast<char>(std::toupper(byte));
            });
            name = prefix + '_' + name.append(suffix);
            if (!taken.insert(name).second)
                throw Refusal{"two macros would be named " + name + "; rename a field"};
            text += "#define " + name + ' ' + value + '\n';
        };
        const Number value = file.rows().values(file.trace().survivors().at[0])[number];
        const Sheet::Word* word =
            field.type == Type::word ? &sheet.lexicon[static_cast<Index>(value)] : nullptr;
        if (field.type == Type::number || (word != nullptr && word->numeric)) {
            define("", c_number(word != nullptr ? word->number : value));
        } else {
            define("", c_string(value_text(sheet, field.type, value).view()));
        }
        if (field.type == Type::month) define("_NUMBER", c_number(value));
    }
    console.out.text << "/* The proven answer, written by cheryl-puzzle. */\n#ifndef " << guard
                     << "\n#define " << guard << "\n\n"
                     << text << "\n#endif\n";
    return Status::proven;
}

}  // namespace cheryl::cli
