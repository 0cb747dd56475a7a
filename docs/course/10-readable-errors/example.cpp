// A word that must read the same backward, or the error shows how it does read.
#include <cstddef>
#include <string_view>

template <std::size_t Size>
struct Backward {
    char letters[Size + 1]{};

    constexpr explicit Backward(std::string_view word) {
        for (std::size_t i = 0; i < Size; ++i) letters[i] = word[Size - 1 - i];
        letters[Size] = '\0';
    }
};

template <auto Message>
struct ReadsAs;

template <const std::string_view& Word>
inline constexpr auto palindrome = [] {
    constexpr Backward<Word.size()> backward{Word};
    if constexpr (Word == backward.letters)
        return Word;
    else
        return ReadsAs<backward>{};
}();

constexpr std::string_view level = "level";
static_assert(palindrome<level> == level);

#ifdef MISUSE_WORD  // "desserts|ReadsAs<\{\{100, 101, 115
constexpr std::string_view stressed = "stressed";
constexpr auto refused = palindrome<stressed>;
#endif

#ifdef MISUSE_PRIVATE  // structural
ReadsAs<std::string_view{}>* hidden;
#endif

int main() {}
