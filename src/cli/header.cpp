#include <cheryl/spelling.hpp>

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <cstdio>
#include <ostream>
#include <set>

#include "commands.hpp"
#include "puzzle_file.hpp"

namespace cheryl::cli {
namespace {

bool fits_an_identifier(unsigned char code) {
    return code == '_' || (code < 0x80 && std::isalnum(code) != 0);
}

bool is_identifier(std::string_view name) {
    return !name.empty() && (name[0] < '0' || name[0] > '9') &&
           std::ranges::all_of(name, fits_an_identifier);
}

std::string c_number(std::int64_t number) {
    if (number == INT64_MIN) return "(-9223372036854775807LL - 1)";
    const std::string digits =
        std::to_string(number) + (number < -INT32_MAX || number > INT32_MAX ? "LL" : "");
    return number < 0 ? '(' + digits + ')' : digits;
}

std::string octal_escape(unsigned code) {
    char escape[8];
    std::snprintf(escape, sizeof escape, "\\%03o", code);
    return escape;
}

/// All but letters and digits go as octal escapes, which any C compiler reads as the same bytes.
std::string c_string(std::string_view text) {
    std::string literal = "\"";
    for (const char byte : text) {
        const auto code = static_cast<unsigned char>(byte);
        if (fits_an_identifier(code))
            literal += byte;
        else
            literal += octal_escape(code);
    }
    return literal + '"';
}

/// Whether C, C++ or POSIX defines this macro, or keeps its name for itself.
bool is_standard(const std::string& name) {
    const auto among = [](const std::string& word, std::string_view list) {
        return list.find(' ' + word + ' ') != std::string_view::npos;
    };
    constexpr std::string_view reserved_prefixes = " FLT DBL LDBL LC FE FP SIG SEEK ATOMIC ";
    constexpr std::string_view whole_names =
        " EXIT_SUCCESS EXIT_FAILURE HUGE_VAL HUGE_VALF HUGE_VALL DECIMAL_DIG TIME_UTC "
        "CLOCKS_PER_SEC MATH_ERRNO MATH_ERREXCEPT ONCE_FLAG_INIT M_E M_PI M_PI_2 M_PI_4 "
        "M_LN2 M_LN10 M_SQRT2 R_OK W_OK X_OK F_OK CHERYL_VERSION ";

    // A limit, such as INT32_MAX, has one of each.
    constexpr std::string_view stems_of_limits =
        " BOOL CHAR SCHAR UCHAR SHRT USHRT INT UINT LONG ULONG LLONG ULLONG INTMAX "
        "UINTMAX INTPTR UINTPTR SIZE SSIZE PTRDIFF WCHAR WINT MB RAND FILENAME FOPEN "
        "TMP PATH NAME LINE WORD ARG OPEN ";
    constexpr std::string_view ends_of_limits = " MIN MAX BIT WIDTH C ";

    const std::string first = name.substr(0, name.find('_'));
    const std::string stem = first.substr(0, first.find_first_of("0123456789"));
    const std::string last = name.substr(name.rfind('_') + 1);
    return name[0] == '_' || among(first, reserved_prefixes) || among(name, whole_names) ||
           (among(stem, stems_of_limits) && among(last, ends_of_limits));
}

/// "MR_P_NUMBER", of "Mr. P's number".
std::string in_macro_case(std::string_view field) {
    std::string name = spelling::folded(field);
    if (const auto at = name.find("'s "); at != std::string::npos) name.erase(at, 2);
    std::erase(name, '.');
    std::ranges::replace(name, ' ', '_');
    for (char& byte : name)
        byte = static_cast<char>(std::toupper(static_cast<unsigned char>(byte)));
    return name;
}

struct Macro {
    std::string suffix;  // to its field's name
    std::string value;
};

/// A list has its length and each member. A word such as a month has its number too.
std::vector<Macro> macros_for(const Solved& solved, std::size_t field) {
    const Row& answer = solved.solution.survivors()[0];
    std::vector<Macro> macros;
    if (answer.is_list(field)) {
        const std::vector<std::int64_t> numbers = solved.list_in(answer, field);
        macros.push_back({"_COUNT", std::to_string(numbers.size())});
        for (std::size_t i = 0; i < numbers.size(); ++i)
            macros.push_back({'_' + std::to_string(i + 1), c_number(numbers[i])});
        return macros;
    }
    const Row::Value value = answer[field];
    macros.push_back({"", value.word.empty() ? c_number(value.number) : c_string(value.word)});
    if (!value.word.empty() && value.number != 0)
        macros.push_back({"_NUMBER", c_number(value.number)});
    return macros;
}

}  // namespace

Status header(const Console& console, const Document& document, const std::string& prefix) {
    if (!is_identifier(prefix))
        throw Remark{"--prefix: " + spelling::quoted(prefix) + " is not a C identifier"};
    const Solved solved{document, console};
    if (!solved.solution.proven()) {
        console.error(document.name,
                      "no header for a puzzle that is not proven: " + solved.solution.message());
        return Status::unproven;
    }
    const std::vector<std::size_t> fields = solved.agreed_fields();
    if (fields.empty()) {
        console.error(document.name, "no header: the puzzle leaves no field with a single value");
        return Status::unproven;
    }

    const std::string guard = prefix + "_PUZZLE_H";
    std::set<std::string> taken{guard};
    std::string text;
    for (const std::size_t field : fields) {
        const Remark& place = solved.fields[field];
        const auto about = [&](std::string message) {
            return Remark{std::move(message), place.line, place.column, place.offset, place.size};
        };
        const std::string stem = in_macro_case(place.message);
        if (!is_identifier(stem))
            throw about("a C macro cannot be named after " + spelling::quoted(place.message));
        for (const Macro& macro : macros_for(solved, field)) {
            const std::string name = prefix + '_' + stem + macro.suffix;
            if (!taken.insert(name).second)
                throw about("two macros would be named " + name + "; rename a field");
            if (is_standard(name))
                console.report(
                    Console::Level::warning, document,
                    about(name + " may clash with a standard macro; choose another --prefix"));
            text += "#define " + name + ' ' + macro.value + '\n';
        }
    }
    console.out.text << "/* The proven answer, written by cheryl-puzzle. */\n#ifndef " << guard
                     << "\n#define " << guard << "\n\n"
                     << text << "\n#endif\n";
    return Status::proven;
}

}  // namespace cheryl::cli
