// The names that a file has declared so far. The grammar only reads this: it must know that "Ann"
// is a person and "red" a value, as any reader of English must.
#pragma once

#include <cheryl/english/phrase.hpp>
#include <cheryl/support/suggest.hpp>

#include <cstdint>
#include <string_view>

namespace cheryl::detail::english {

/// What a group of words amounts to.
enum class Sort { value, list, claim };

/// All that one word, or one name of several words, has been declared to be.
struct Entry {
    Key key = 0;  // 0 for several words
    Range spelling{};
    Index field = absent;
    Index agent = absent;
    Index alias = absent;        // which of the file's names for a value, a list or a claim
    Sort sort = Sort::value;     // a field or a thing is a list if it always has several members
    Index noun = absent;         // the thing that it is the singular or the plural of
    std::uint64_t value_of = 0;  // a bit for each field that can be this word
    bool holds_members = false;  // it is a hand, or a field that is a list
    bool plural = false;
    bool person = false;  // an agent, a narrator or an owner
    bool narrator = false;
    bool has_article = false;  // "the King"
    Range field_spelling{};    // an agent "A" may stand beside a field "a"

    [[nodiscard]] constexpr bool is(Sort wanted) const { return sort == wanted; }
};

struct LongName {
    Range keys;  // in `Glossary::long_keys`
    Index entry;
};

class Glossary {
public:
    List<Entry> entries;
    List<LongName> long_names;
    List<Key> long_keys;

    // The little else of a file that changes how its sentences are built.
    Index fields = 0;
    std::uint64_t hands = 0;  // a bit for each field that is a hand of cards
    Index crowd = absent;     // the entry for its members
    bool has_dates = false;
    bool has_things = false;
    bool has_bags = false;  // fields that are lists
    bool has_steps = false;
    bool has_ifs = false;        // over steps
    bool has_liars = false;      // or any rule about lying
    bool it_is_several = false;  // by the lines so far, "it" stands for more than one value

    /// Whether "(1, 2, 3)" can be a value.
    [[nodiscard]] constexpr bool has_bracketed_values() const { return hands != 0 || has_bags; }

    [[nodiscard]] constexpr std::string_view spelling(Range range) const {
        return {letters_.begin() + range.begin, range.size()};
    }
    [[nodiscard]] constexpr std::string_view spelling(Index entry) const {
        return spelling(entries[entry].spelling);
    }

    constexpr Range store(std::string_view letters) {
        letters_.append(letters.data(), static_cast<Index>(letters.size()));
        return {letters_.size() - static_cast<Index>(letters.size()), letters_.size()};
    }

    /// A single word's entry, or `absent`.
    [[nodiscard]] constexpr Index find(Key key, std::string_view letters) const {
        return buckets_.empty() ? absent : buckets_[bucket_of(key, letters)] - 1;
    }
    [[nodiscard]] constexpr Index find(std::string_view letters) const {
        return find(key_of(letters), letters);
    }

    [[nodiscard]] constexpr bool in_long_name(Key word) const { return long_keys.contains(word); }

    /// A single word's entry, which is added if it is new.
    constexpr Index add(Key key, std::string_view letters) {
        if (2 * entries.size() >= buckets_.size()) grow();
        Index& bucket = buckets_[bucket_of(key, letters)];
        if (bucket == 0) bucket = 1 + entries.push({key, store(letters)});
        return bucket - 1;
    }

    constexpr Index add_long(const Key* keys, Index count, std::string_view letters) {
        long_keys.append(keys, count);
        const Index entry = entries.push({0, store(letters)});
        long_names.push({{long_keys.size() - count, long_keys.size()}, entry});
        return entry;
    }

    /// "; did you mean 'Ann'?", or nothing. `more` lists words to offer beside the names.
    [[nodiscard]] constexpr String hint_for(std::string_view typed, std::string_view more) const {
        Suggestion suggestion{typed};
        for (const Entry& it : entries)
            if (it.person || it.field != absent || it.alias != absent || it.noun != absent)
                suggestion.offer(spelling(it.spelling));
        return suggestion.offer_all(more).hint();
    }

private:
    /// The bucket that holds a word, or else the empty one where it would go. The search begins at
    /// the top half of its key, scaled down to the number of buckets.
    [[nodiscard]] constexpr Index bucket_of(Key key, std::string_view letters) const {
        const Index* const buckets = buckets_.begin();
        auto at = static_cast<Index>((key >> 32) * buckets_.size() >> 32);
        while (buckets[at] != 0 && (entries[buckets[at] - 1].key != key ||
                                    !same_letters(spelling(buckets[at] - 1), letters)))
            at = (at + 1) % buckets_.size();
        return at;
    }

    constexpr void grow() {
        buckets_ = List<Index>(4 * entries.size() + 64);
        for (Index entry = 0; entry < entries.size(); ++entry)
            if (entries[entry].key != 0)
                buckets_[bucket_of(entries[entry].key, spelling(entry))] = entry + 1;
    }

    List<char> letters_;
    List<Index> buckets_;  // of a hash table: 1 more than an entry, or 0
};

}  // namespace cheryl::detail::english
