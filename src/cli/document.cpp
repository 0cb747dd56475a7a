// From a path to its text.
#include <cheryl/load.hpp>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>

#include "commands.hpp"
#include "import/import.hpp"

namespace cheryl::cli {

Document read_document(const std::string& path, std::istream& standard_input) {
    std::ifstream file;
    if (path != "-") {
        std::error_code ignored;
        if (std::filesystem::is_directory(path, ignored))
            throw about_the_file("this is a folder, not a file");
        file.open(path, std::ios::binary);
        if (!file)
            throw about_the_file(std::string{"cannot open the file: "} + std::strerror(errno));
    }
    std::istream& stream = path == "-" ? standard_input : file;
    std::string bytes;
    char block[1 << 14];
    while (stream && bytes.size() <= PuzzleFile::most_bytes) {
        stream.read(block, sizeof block);
        bytes.append(block, static_cast<std::size_t>(stream.gcount()));
    }
    if (stream.bad()) throw about_the_file("cannot read the file");
    // The library words the refusal of a file that is too long.
    if (bytes.size() > PuzzleFile::most_bytes) throw Remark{load(bytes).error()};
    const auto text = pasted::to_utf8(bytes);
    if (const Remark* const refusal = std::get_if<Remark>(&text)) throw Remark{*refusal};
    return {path == "-" ? "<stdin>" : path, std::get<std::string>(text)};
}

}  // namespace cheryl::cli
