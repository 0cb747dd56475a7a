// Keeps a user's text as text in Markdown.
#pragma once

#include <cheryl/support/unicode.hpp>

#include <cstddef>
#include <string_view>

namespace cheryl::detail::render {

/// The length of the address that starts here, or 0. Markdown links one even if it is escaped, but
/// not as code. `end` is how far it has looked.
constexpr std::size_t address_at(std::string_view text, std::size_t begin, std::size_t& end) {
    constexpr std::string_view signs = "._:/@+-";
    const auto is_alphanumeric = [&](std::size_t i) {
        return i < text.size() &&
               (is_digit(char32_t(text[i])) || (text[i] > 0 && is_letter(char32_t(text[i]))));
    };
    // As in "ann@home", "ftp://" and "example.org", but not in "1.5".
    const auto is_telltale = [&](std::size_t i) {
        if (text[i] == '.') return is_alphanumeric(i + 1) && !is_digit(char32_t(text[i + 1]));
        return text[i] == '@' || text.substr(i).starts_with("://");
    };
    bool is_address = false;
    end = begin;
    for (std::size_t i = begin; i < text.size(); ++i) {
        if (is_alphanumeric(i)) {
            end = i + 1;
            if (text.substr(i).starts_with("www.")) is_address = true;
        } else if (signs.find(text[i]) == std::string_view::npos) {
            break;
        } else if (i > begin && is_telltale(i)) {
            is_address = true;
        }
    }
    return is_address ? end - begin : 0;
}

/// Text that Markdown shows as it is.
constexpr String escape_markdown(const String& raw, bool starts_line = false) {
    const String clean = printable(raw.view());
    const std::string_view text = clean.view();
    String out;
    bool opening = starts_line;  // so far, this could be the marker of a list
    std::size_t looked_to = 0;   // for an address
    for (std::size_t i = 0; i < text.size(); ++i) {
        const std::size_t address = i < looked_to ? 0 : address_at(text, i, looked_to);
        if (address > 0) {
            out << '`' << text.substr(i, address) << '`';
            i += address - 1;
            continue;
        }
        switch (const char byte = text[i]) {
            case '&': out << "&amp;"; break;
            case '<': out << "&lt;"; break;
            case '>':
                out << "&gt;";
                break;
                // clang-format off
            case '\\': case '`': case '*': case '_': case '[': case ']':
            case '|': case '#': case '~': case '$': case '@': out << '\\' << byte; break;
            // clang-format on
            case '/': out << (i > 0 && text[i - 1] == ':' ? "\\/" : "/"); break;
            case '-':
            case '+':
            case '.':
            case ')':
                if (opening && text.substr(i + 1).starts_with(' ')) out << '\\';
                [[fallthrough]];
            default: out << byte;
        }
        opening = opening && (text[i] == ' ' || (text[i] >= '0' && text[i] <= '9'));
    }
    return out;
}

}  // namespace cheryl::detail::render
