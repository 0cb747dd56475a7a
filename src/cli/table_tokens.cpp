#include "table_tokens.hpp"

#include <cheryl/file/names.hpp>

#include <algorithm>
#include <iterator>

namespace cheryl::cli {
namespace {

/// Words that come with dates and say nothing: in prose, in source code, and after a number.
constexpr std::string_view noise =
    " and or of the st nd rd th date month day year monthday localdate datetime new cheryl std "
    "chrono и или го е г года 和 或 日 号 號 年 일 년 ";

constexpr std::string_view html_tags =
    " li ul ol td th tr table thead tbody p br b i em strong span div sup ";

/// Besides the genitives that the library prints.
constexpr std::string_view russian_months[] = {" январь янв ",
                                               " февраль фев февр ",
                                               " март мар ",
                                               " апрель апр ",
                                               " май ",
                                               " июнь июн ",
                                               " июль июл ",
                                               " август авг ",
                                               " сентябрь сен сент ",
                                               " октябрь окт ",
                                               " ноябрь ноя нояб ",
                                               " декабрь дек "};

int month_named(std::string_view word) {
    const detail::Token token = detail::Lexer{word, {0, static_cast<Index>(word.size())}}.next();
    if (const int month = detail::month_of(token); month != 0 && token.source.end == word.size())
        return month;
    const detail::String lower = detail::folded(word);
    for (int month = 0; month < 12; ++month)
        if (lower.view() == detail::russian_months[month] || is_among(word, russian_months[month]))
            return month + 1;
    return 0;
}

class Cutter {
public:
    explicit Cutter(std::string_view text) : text_{text} {}

    std::vector<Pieces> run() && {
        skip("\xEF\xBB\xBF");
        skip("sep=");  // Excel's note of its delimiter, and not September
        while (at_ < text_.size()) {
            const char32_t code = peek();
            if (code == '\n' || code == '\r' || code == 0x2028) {
                end_line();
                advance();
            } else if (detail::is_digit(code)) {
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
    /// Emoji are bullets, not words.
    static bool is_word_letter(char32_t code) {
        return detail::is_letter(code) && code < 0x1F000 && !detail::between(code, 0xE000, 0xF8FF);
    }

    /// Full-width digits and punctuation come back as ASCII.
    [[nodiscard]] char32_t peek() const {
        if (at_ >= text_.size()) return 0;
        const char32_t code = detail::decode(text_, at_).code;
        return detail::between(code, 0xFF01, 0xFF5E) ? code - 0xFEE0 : code;
    }

    void advance() { at_ += static_cast<Index>(detail::decode(text_, at_).bytes); }

    bool skip(std::string_view literal) {
        if (!text_.substr(at_).starts_with(literal)) return false;
        at_ += static_cast<Index>(literal.size());
        return true;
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
        Digits digits;
        for (; detail::is_digit(peek()); advance(), ++digits.count)
            digits.value = std::min(digits.value * 10 + static_cast<int>(peek() - '0'), 99'999'999);
        return digits;
    }

    void cut_number() {
        const Index begin = at_;
        if (skip("00:00:00") || skip("00:00") || skip("0:00:00") || skip("0:00"))
            return;  // a spreadsheet's midnight
        std::vector<Digits> parts{take_digits()};
        const char32_t joint = peek();
        while (peek() == joint && (joint == '/' || joint == '.' || joint == '-' || joint == ':')) {
            const Index before = at_;
            advance();
            if (detail::is_digit(peek())) {
                parts.push_back(take_digits());
            } else {
                at_ = before;
                break;
            }
        }
        if (joint == '.' && parts.size() == 2 && parts[1].value == 0) parts.pop_back();  // 15.0
        Piece piece = classify(parts, joint, {begin, at_});
        skip("T00:00:00");
        if (parts.size() == 1 && (skip("月") || skip(" 月") || skip("월")))
            piece = {piece.value >= 1 && piece.value <= 12 ? Piece::month : Piece::word,
                     {begin, at_},
                     piece.value};
        if (peek() == '[') piece.kind = Piece::word;  // a footnote's number would pass for a day
        line_.push_back(piece);
    }

    static Piece classify(const std::vector<Digits>& parts, char32_t joint, Range source) {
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
        const Index begin = at_;
        const bool ideograph = peek() >= 0x3040;  // each is a word of its own
        advance();
        while (!ideograph && is_word_letter(peek()) && peek() < 0x3040) advance();
        const std::string_view word = text_.substr(begin, at_ - begin);
        if (const int month = month_named(word); month != 0) {
            line_.push_back({Piece::month, {begin, at_}, month});
        } else if (!is_among(word, noise)) {
            line_.push_back({Piece::word, {begin, at_}});
        }
    }

    bool skip_markup() {
        for (const std::string_view entity :
             {"&nbsp;", "&#160;", "&quot;", "&amp;", "&bull;", "&#39;"})
            if (skip(entity)) return true;
        if (peek() != '<') return false;
        const std::string_view rest = text_.substr(at_ + 1, 200);
        const std::string_view tag = rest.substr(rest.starts_with('/') ? 1 : 0);
        const std::size_t end = rest.find_first_of("<>\r\n");
        if (end == std::string_view::npos || rest[end] != '>' ||
            !is_among(tag.substr(0, tag.find_first_of(" />")), html_tags))
            return false;
        at_ += static_cast<Index>(end) + 2;
        return true;
    }

    void cut_symbol(char32_t code) {
        const Index begin = at_;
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
        else if (code == '?' || code == detail::replacement_letter || code == 0)
            add(Piece::word);  // what is left of a letter
    }

    std::string_view text_;
    Index at_ = 0;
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

std::size_t count_months(std::string_view text) {
    std::size_t months = 0;
    for (const Pieces& line : cut_into_pieces(text))
        months += static_cast<std::size_t>(count(line, Piece::month));
    return months;
}

std::string hint_at_month(std::string_view word) {
    detail::Suggestion suggestion{word};
    for (const std::string_view month : detail::english_months)
        suggestion.offer(month).offer(month.substr(0, 3));
    for (const std::string_view month : detail::russian_months) suggestion.offer(month);
    return std::string{suggestion.hint().view()};
}

bool is_among(std::string_view word, std::string_view list) {
    return list.find(detail::String::of(' ', detail::folded(word), ' ').view()) !=
           std::string_view::npos;
}

}  // namespace cheryl::cli
