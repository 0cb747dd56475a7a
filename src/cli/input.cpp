#include "input.hpp"

#include <cheryl/file/limits.hpp>
#include <cheryl/support/unicode.hpp>

#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <optional>

#include "table_tokens.hpp"

namespace cheryl::cli {
namespace {

using namespace std::string_view_literals;

std::optional<std::string> convert(std::string bytes, const char* encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    std::string text(bytes.size() * 4, '\0');
    char* in = bytes.data();
    char* out = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    iconv(converter, &in, &unread, &out, &room);
    iconv_close(converter);
    if (unread > 0) return std::nullopt;
    text.resize(text.size() - room);
    return text;
}

/// By the byte-order mark or, without one, by where the zero bytes are.
const char* wide_encoding(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
    if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
    if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
    if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
    std::size_t zeros[2]{};
    for (std::size_t i = 0; i < bytes.size(); ++i) zeros[i % 2] += bytes[i] == '\0' ? 1U : 0U;
    if (zeros[0] == 0 && zeros[1] > bytes.size() / 8) return "UTF-16LE";
    if (zeros[1] == 0 && zeros[0] > bytes.size() / 8) return "UTF-16BE";
    return nullptr;
}

bool is_utf8(std::string_view bytes) {
    for (std::size_t at = 0; at < bytes.size(); at += detail::decode(bytes, at).bytes)
        if (!detail::decode(bytes, at).valid()) return false;
    return true;
}

/// Curly quotes, dashes, the bullet and the no-break space are the same in every Windows code page.
bool is_ascii_or_shared_punctuation(char byte) {
    const auto code = static_cast<unsigned char>(byte);
    return code < 0x80 || code == 0x85 || (code >= 0x91 && code <= 0x97) || code == 0xA0;
}

}  // namespace

std::string read_bytes(const std::string& path, std::istream& standard_input) {
    std::ifstream file;
    if (path != "-") {
        std::error_code ignored;
        if (std::filesystem::is_directory(path, ignored))
            throw Refusal{"this is a folder, not a file"};
        file.open(path, std::ios::binary);
        if (!file) throw Refusal{std::string{"cannot open the file: "} + std::strerror(errno)};
    }
    std::istream& stream = path == "-" ? standard_input : file;
    std::string bytes;
    for (char block[1 << 14]; stream && bytes.size() <= detail::limit::file_bytes;) {
        stream.read(block, sizeof block);
        bytes.append(block, static_cast<std::size_t>(stream.gcount()));
    }
    if (stream.bad()) throw Refusal{"cannot read the file"};
    if (bytes.size() > detail::limit::file_bytes) throw Refusal{detail::limit::file_too_large};
    return bytes;
}

std::string to_utf8(const std::string& bytes) {
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0"))
        throw Refusal{"this is a workbook or a document, not text; save it as CSV or plain text"};
    if (const char* encoding = wide_encoding(bytes)) {
        if (const auto text = convert(bytes, encoding)) return *text;
        throw Refusal{std::string{"this looks like "} + encoding +
                      " but is not; save the file as UTF-8"};
    }
    if (is_utf8(bytes)) return bytes;
    if (std::ranges::all_of(bytes, is_ascii_or_shared_punctuation))
        return convert(bytes, "CP1252").value_or(bytes);

    // Only the right code page turns bytes into the names of months.
    const std::size_t in_ascii = count_months(bytes);
    for (const char* encoding : {"CP1251", "KOI8-R", "CP866", "GB18030"})
        if (const auto text = convert(bytes, encoding); text && count_months(*text) > in_ascii)
            return *text;
    return bytes;
}

}  // namespace cheryl::cli
