// Cuts a bare table into months, numbers and other words, and drops the decoration around them.
#include <algorithm>
#include <iterator>

#include "pieces.hpp"

namespace cheryl::pasted {
namespace {

/// Words that come with dates and say nothing: in prose, in source code, and after a number.
constexpr std::string_view noise =
    " and or of the st nd rd th date month day year monthday localdate datetime new cheryl std "
    "chrono и или го е г года 和 或 日 号 號 年 일 년 ";

constexpr std::string_view html_tags =
    " li ul ol td th tr table thead tbody p br b i em strong span div sup ";

/// Each begins with the three names that are offered for a slip.
constexpr std::string_view months[] = {" January Jan января январь янв ",
                                       " February Feb февраля февраль фев февр ",
                                       " March Mar марта март мар ",
                                       " April Apr апреля апрель апр ",
                                       " May May мая май ",
                                       " June Jun июня июнь июн ",
                                       " July Jul июля июль июл ",
                                       " August Aug августа август авг ",
                                       " September Sep сентября сентябрь сен сент sept ",
                                       " October Oct октября октябрь окт ",
                                       " November Nov ноября ноябрь ноя нояб ",
                                       " December Dec декабря декабрь дек "};

int month_named(std::string_view word) {
    static const std::vector<std::string> names = [] {
        std::vector<std::string> folded;
        std::ranges::transform(months, std::back_inserter(folded), spelling::folded);
        return folded;
    }();
    const auto found =
        std::ranges::find_if(names, [&](const auto& list) { return is_among(word, list); });
    return found == names.end() ? 0 : static_cast<int>(found - names.begin()) + 1;
}

class Cutter {
public:
    explicit Cutter(std::string_view text) : text_{text} {}

    std::vector<Pieces> run() && {
        skip(byte_order_mark);
        skip("sep=");  // Excel's note of its delimiter, and not September
        while (at_ < text_.size()) {
            const char32_t code = peek();
            if (code == '\n' || code == '\r' || code == line_separator) {
                end_line();
                advance();
            } else if (is_digit(code)) {
                cut_number();
            } else if (is_word_letter(code)) {
                cut_word();
            } else if (!skip_markup()) {
                cut_symbol(code);
            }
        }
        end_line();
        return std::move(lines_);
    }

private:
    static constexpr char32_t line_separator = 0x2028;
    static constexpr char32_t first_ideograph = 0x3040;  // Japanese kana count as such
    static constexpr char32_t first_emoji = 0x1F000;

    /// Emoji are bullets, not words, and so are the private letters of symbol fonts.
    static bool is_word_letter(char32_t code) {
        return spelling::is_letter(code) && code < first_emoji && !between(code, 0xE000, 0xF8FF);
    }

    /// Full-width digits and punctuation come back as ASCII.
    [[nodiscard]] char32_t peek() const {
        if (at_ >= text_.size()) return 0;
        const char32_t code = spelling::decode(text_, at_).code;
        return between(code, U'！', U'～') ? code - U'！' + U'!' : code;
    }

    void advance() { at_ += spelling::decode(text_, at_).bytes; }

    /// In the pattern, _ is any digit.
    bool skip(std::string_view pattern) {
        const auto fits = [](char wanted, char byte) {
            return wanted == '_' ? is_digit(static_cast<char32_t>(byte)) : wanted == byte;
        };
        if (!std::ranges::equal(pattern, text_.substr(at_, pattern.size()), fits)) return false;
        at_ += pattern.size();
        return true;
    }

    bool skip_any(std::initializer_list<std::string_view> patterns) {
        return std::ranges::any_of(patterns, [this](auto pattern) { return skip(pattern); });
    }

    /// What follows a time's minutes. A date stands as it is written, whatever its zone.
    void skip_seconds_and_zone() {
        if (skip(":__") && skip("._")) take_digits();
        skip_any({" AM", " PM", " am", " pm"});
        const std::size_t before = at_;
        skip_any({"Z", " UTC", " GMT", "+__:__", " +__:__", "-__:__", " -__:__", "+____", " +____",
                  "-____", " -____", "+__", "-__"});
        // It was no zone if a number, a date or a word goes on from it.
        if (skip_any({"_", "-_", "._", "/__/", "/_/"}) || spelling::is_letter(peek())) at_ = before;
    }

    void end_line() {
        if (!std::ranges::all_of(line_, &Piece::is_punctuation)) lines_.push_back(line_);
        line_.clear();
    }

    struct Digits {
        int value = 0;
        int count = 0;
    };

    Digits take_digits() {
        constexpr int largest = 99'999'999;  // so that nothing overflows
        Digits digits;
        while (is_digit(peek())) {
            digits.value = std::min(digits.value * 10 + static_cast<int>(peek() - '0'), largest);
            ++digits.count;
            advance();
        }
        return digits;
    }

    /// Steps over a sign, if it is the next letter and a digit follows it.
    bool skip_before_digit(char32_t sign) {
        if (peek() != sign) return false;
        const std::size_t before = at_;
        advance();
        if (is_digit(peek())) return true;
        at_ = before;
        return false;
    }

    void cut_number() {
        const std::size_t begin = at_;
        if (skip_any({"00:00", "0:00"})) {  // a spreadsheet's midnight
            skip_seconds_and_zone();
            return;
        }
        std::vector<Digits> parts{take_digits()};
        const char32_t joint = peek();
        if (joint == '/' || joint == '.' || joint == '-' || joint == ':')
            while (skip_before_digit(joint)) parts.push_back(take_digits());
        if (joint == '.' && parts.size() == 2 && parts[1].value == 0) parts.pop_back();  // 15.0
        Piece piece = classify(parts, joint, {begin, at_});
        if (piece.kind == Piece::numeric && skip_any({"T__:__", " __:__", " _:__"}))
            skip_seconds_and_zone();
        if (skip_any({"E+_", "E-_", "e+_", "e-_"})) {
            take_digits();
            piece.kind = Piece::word;
        }
        if (parts.size() == 1 && skip_any({"月", " 月", "월"}))  // "month", in Chinese and Korean
            piece.kind = piece.value >= 1 && piece.value <= 12 ? Piece::month : Piece::word;
        if (peek() == '[') piece.kind = Piece::word;  // a footnote's number would pass for a day
        piece.source.end = at_;
        line_.push_back(piece);
    }

    static Piece classify(const std::vector<Digits>& parts, char32_t joint, Span source) {
        if (parts.size() == 1)
            return {parts[0].count == 4 ? Piece::year : Piece::number, source, parts[0].value};
        const auto is_short = [&](std::size_t i) { return parts[i].count <= 2; };
        if (joint == ':' || parts.size() > 3 || !is_short(1)) return {Piece::word, source};
        if (parts.size() == 2 && is_short(0))
            return {Piece::numeric, source, parts[0].value, parts[1].value};
        if (parts.size() == 3 && is_short(0) && parts[2].count == 4)
            return {Piece::numeric, source, parts[0].value, parts[1].value, parts[2].value};
        if (parts.size() == 3 && parts[0].count == 4 && is_short(2))
            return {Piece::numeric, source, parts[1].value, parts[2].value, parts[0].value, true};
        return {Piece::word, source};
    }

    void cut_word() {
        const std::size_t begin = at_;
        const bool ideograph = peek() >= first_ideograph;  // each is a word of its own
        advance();
        while (!ideograph && is_word_letter(peek()) && peek() < first_ideograph) advance();
        const std::string_view word = text_.substr(begin, at_ - begin);
        if (const int month = month_named(word); month != 0) {
            line_.push_back({Piece::month, {begin, at_}, month});
        } else if (!is_among(word, noise)) {
            line_.push_back({Piece::word, {begin, at_}});
        }
    }

    bool skip_markup() {
        if (skip_any({"&nbsp;", "&#160;", "&quot;", "&amp;", "&bull;", "&#39;"})) return true;
        if (peek() != '<') return false;
        constexpr std::size_t longest_tag = 200;
        const std::string_view rest = text_.substr(at_ + 1, longest_tag);
        const std::string_view tag = rest.substr(rest.starts_with('/') ? 1 : 0);
        const std::size_t end = rest.find_first_of("<>\r\n");
        if (end == std::string_view::npos || rest[end] != '>' ||
            !is_among(tag.substr(0, tag.find_first_of(" />")), html_tags))
            return false;
        at_ += end + 2;
        return true;
    }

    void cut_symbol(char32_t code) {
        const std::size_t begin = at_;
        advance();
        const auto add = [&](Piece::Kind kind) { line_.push_back({kind, {begin, at_}}); };
        const auto is_any = [&](std::u32string_view codes) {
            return codes.find(code) != codes.npos;
        };
        if (is_any(U",;\t|、"))
            add(Piece::comma);
        else if (is_any(U"-‐‑‒–—―−~…"))
            add(Piece::dash);
        else if (is_any(U")]}."))
            add(Piece::closer);
        else if (is_any(U":="))
            add(Piece::opener);
        else if (code == '?' || code == U'\uFFFD' || code == 0)
            add(Piece::word);  // what is left of a letter
    }

    std::string_view text_;
    std::size_t at_ = 0;
    Pieces line_;
    std::vector<Pieces> lines_;
};

}  // namespace

std::vector<Pieces> cut_into_pieces(std::string_view text) { return Cutter{text}.run(); }

Pieces content_of(std::span<const Piece> pieces) {
    Pieces kept;
    std::ranges::remove_copy_if(pieces, std::back_inserter(kept), &Piece::is_punctuation);
    return kept;
}

std::ptrdiff_t count(const Pieces& pieces, Piece::Kind kind) {
    return std::ranges::count(pieces, kind, &Piece::kind);
}

std::string hint_at_month(std::string_view word) {
    std::string names;
    for (const std::string_view month : months) {
        std::size_t end = 0;  // of a name, at the space that follows it
        for (int name = 0; name < 3; ++name) end = month.find(' ', end + 1);
        names += month.substr(1, end);
    }
    return spelling::hint(word, names);
}

bool is_among(std::string_view word, std::string_view list) {
    return list.find(' ' + spelling::folded(word) + ' ') != std::string_view::npos;
}

}  // namespace cheryl::pasted
