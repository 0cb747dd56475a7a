// Bytes to UTF-8, by iconv. The page has the browser do this instead.
#include <iconv.h>

#include <cstdint>

#include "import.hpp"

namespace cheryl::pasted {

std::optional<std::string> convert(const std::string& bytes, const char* encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    std::string text(bytes.size() * 4, '\0');
    char* in = const_cast<char*>(bytes.data());  // iconv only reads it
    char* out = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    iconv(converter, &in, &unread, &out, &room);
    iconv_close(converter);
    if (unread > 0) return std::nullopt;
    text.resize(text.size() - room);
    return text;
}

}  // namespace cheryl::pasted
