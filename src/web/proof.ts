// A C++ file that proves what the page found.
import type { Result } from "./protocol";

/** Only letters and plain ASCII stand for themselves, so no text can end the literal. */
function literal(line: string): string {
  const escaped = line.replace(/[^\p{L} -~]|["\\]|(?<=\?)\?/gu, (letter) => {
    if (letter === "\n") return "\\n";
    if ('"\\?'.includes(letter)) return `\\${letter}`;
    const bytes = new TextEncoder().encode(letter);
    return Array.from(bytes, (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
  });
  return `    "${escaped}"`;
}

/** Whether a compiler may reach its limits, which docs/limits.md gives. */
export function strainsCompiler({ counts, searched }: Result): boolean {
  const [worlds = 0] = counts;
  return worlds > (searched ? 1200 : 250_000) || (counts.length > 50 && worlds > 200);
}

export function proofOf(text: string, { proven, counts }: Result): string {
  const claims = proven
    ? `static_assert(cheryl::prove<puzzle>);

// How many worlds there are at the start, and after each step.
static_assert(cheryl::counts<puzzle> == std::array<std::size_t, ${String(counts.length)}>{${counts.join(", ")}});`
    : `// The puzzle is not proven. Ask for cheryl::prove<puzzle>, and the compiler says why.
static_assert(!cheryl::proven<puzzle>);`;
  return `// To compile this is the proof: c++ -std=c++20 -I cheryl/include proof.cpp
#include <cheryl/parse.hpp>

#include <array>
#include <string_view>

using namespace std::string_view_literals;

inline constexpr std::string_view text =
${text.split(/(?<=\n)/).map(literal).join("\n")}sv;

inline constexpr auto puzzle = cheryl::parse<text>;

${claims}

int main() {}
`;
}
