// Bytes to UTF-8, by the browser: the iconv of Debian 12's wasi-libc crashes.
#include "../../import/import.hpp"
#include "worker.hpp"

namespace cheryl::pasted {

std::optional<std::string> convert(const std::string& bytes, const char* encoding) {
    std::string text(bytes.size() * 4, '\0');
    const int size = convert_in_browser(bytes.data(), bytes.size(), encoding, text.data());
    if (size < 0) return std::nullopt;
    text.resize(static_cast<std::size_t>(size));
    return text;
}

}  // namespace cheryl::pasted
