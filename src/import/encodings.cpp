// The guesses at encodings that release 1.0 made. They stay because its files must still open, and
// are not to be extended.
#include <algorithm>

#include "pieces.hpp"

namespace cheryl::pasted {
namespace {

using namespace std::string_view_literals;

/// By the byte-order mark or, without one, by where the zero bytes are.
const char* wide_encoding(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
    if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
    if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
    if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
    std::size_t zeros[2]{};  // at even places, and at odd ones
    for (std::size_t i = 0; i < bytes.size(); ++i)
        if (bytes[i] == '\0') ++zeros[i % 2];
    if (zeros[0] == 0 && zeros[1] > bytes.size() / 8) return "UTF-16LE";
    if (zeros[1] == 0 && zeros[0] > bytes.size() / 8) return "UTF-16BE";
    return nullptr;
}

/// Curly quotes, dashes, the bullet and the no-break space are the same in every Windows code page.
bool is_ascii_or_shared_punctuation(char byte) {
    const auto code = static_cast<unsigned char>(byte);
    return code < 0x80 || code == 0x85 || (code >= 0x91 && code <= 0x97) || code == 0xA0;
}

std::ptrdiff_t count_months(std::string_view text) {
    std::ptrdiff_t months = 0;
    for (const Pieces& line : cut_into_pieces(text)) months += count(line, Piece::month);
    return months;
}

}  // namespace

std::optional<std::size_t> first_bad_byte(std::string_view bytes) {
    for (std::size_t at = 0; at < bytes.size(); at += spelling::decode(bytes, at).bytes)
        if (!spelling::decode(bytes, at).valid()) return at;
    return std::nullopt;
}

std::variant<std::string, Remark> to_utf8(const std::string& bytes) {
    constexpr std::string_view zip_mark = "PK\x03\x04";
    constexpr std::string_view old_office_mark = "\xD0\xCF\x11\xE0";
    if (bytes.starts_with(zip_mark) || bytes.starts_with(old_office_mark))
        return Remark{"this is a workbook or a document, not text; save it as CSV or plain text", 1,
                      1};
    if (const char* encoding = wide_encoding(bytes)) {
        if (const auto text = convert(bytes, encoding)) return *text;
        return Remark{
            std::string{"this looks like "} + encoding + " but is not; save the file as UTF-8", 1,
            1};
    }
    if (!first_bad_byte(bytes)) return bytes;
    if (std::ranges::all_of(bytes, is_ascii_or_shared_punctuation))
        return convert(bytes, "CP1252").value_or(bytes);

    // Only the right code page turns bytes into the names of months.
    const auto in_ascii = count_months(bytes);
    for (const char* encoding : {"CP1251", "KOI8-R", "CP866", "GB18030"})
        if (const auto text = convert(bytes, encoding); text && count_months(*text) > in_ascii)
            return *text;
    return bytes;
}

}  // namespace cheryl::pasted
