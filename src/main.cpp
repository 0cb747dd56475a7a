// The compiler has solved the puzzle and written the sentence. This only prints it.
#include <cheryl/birthday.hpp>

#include <cstdio>

int main() {
    static constexpr auto sentence = cheryl::birthday::sentence(cheryl::birthday::answer);
    return std::puts(sentence.c_str()) == EOF ? 1 : 0;
}
