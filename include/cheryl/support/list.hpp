// A growing array, for constant evaluation and run time alike.
//
// It is not std::vector for two reasons. A constant cannot own heap memory, so a List can borrow
// its items instead (see freeze.hpp). And <vector> and <string> are slow to compile, while Clang
// rejects parts of libstdc++ 12's in constant expressions.
#pragma once

#include <cheryl/support/builtins.hpp>

#include <cstdint>
#include <type_traits>
#include <utility>

namespace cheryl::detail::inline support {

/// A position in a list or in a table of worlds.
using Index = std::uint32_t;
/// In place of a position, where there is none.
inline constexpr Index absent = ~Index{0};

/// The positions from `begin` up to, but not including, `end`.
struct Range {
    Index begin = 0;
    Index end = 0;

    [[nodiscard]] constexpr Index size() const { return end - begin; }
    [[nodiscard]] constexpr bool empty() const { return end == begin; }
};

template <class T>
class List {
public:
    using value_type = T;

    constexpr List() = default;
    /// So many blank items, and a spare one that a loop may read past the end (see lap.hpp).
    constexpr explicit List(Index size)
        : owned_{new T[size + 1]{}}, items_{owned_}, size_{size}, capacity_{size + 1} {}
    constexpr List(const List& other) {
        reserve(other.size_);
        append(other.items_, other.size_);
    }
    constexpr List(List&& other) noexcept { take(other); }
    constexpr List& operator=(List other) noexcept {
        release();
        take(other);
        return *this;
    }
    constexpr ~List() { release(); }

    /// A list that is only to be read, of items that outlive it.
    static constexpr List borrowing(const T* items, Index size) {
        List list;
        list.items_ = items;
        list.size_ = size;
        return list;
    }

    /// Returns the item's position. It takes a copy, as the item may be in this list.
    constexpr Index push(T item) {
        if (size_ >= capacity_) reallocate(2 * size_ + spare);
        owned_[size_] = item;  // NOLINT(performance-unnecessary-value-param): a move is a call
        return size_++;
    }

    constexpr void append(const T* items, Index count) {
        if (size_ + count > capacity_) reallocate(2 * (size_ + count) + spare);
        support::copy_items(items, count, owned_ + size_);
        size_ += count;
    }

    constexpr void reserve(Index capacity) {
        if (capacity > capacity_) reallocate(capacity);
    }

    constexpr void shrink_to(Index size) { size_ = size; }

    [[nodiscard]] constexpr Index size() const { return size_; }
    [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
    [[nodiscard]] constexpr const T* begin() const { return items_; }
    [[nodiscard]] constexpr const T* end() const { return items_ + size_; }
    [[nodiscard]] constexpr const T& back() const { return items_[size_ - 1]; }
    constexpr const T& operator[](Index i) const { return items_[i]; }
    constexpr T& operator[](Index i) { return owned_[i]; }
    constexpr T* data() { return owned_; }

    [[nodiscard]] constexpr Index index_of(const T& wanted) const {
        for (Index i = 0; i < size_; ++i)
            if (items_[i] == wanted) return i;
        return absent;
    }
    [[nodiscard]] constexpr bool contains(const T& wanted) const {
        return index_of(wanted) != absent;
    }

private:
    /// Every spare item is constructed, which for large ones is most of what a short list costs.
    static constexpr Index spare = sizeof(T) > 128 ? 2 : 16;

    /// Clang charges for each call of a constructor, and braces fill a struct with no call.
    static constexpr T* allocate(Index capacity) {
        if constexpr (!is_gcc && std::is_aggregate_v<T> && requires { new T[capacity]{}; })
            if (std::is_constant_evaluated()) return new T[capacity]{};
        return new T[capacity];
    }

    constexpr void reallocate(Index capacity) {
        T* const larger = allocate(capacity);
        support::copy_items(items_, size_, larger);
        release();
        items_ = owned_ = larger;
        capacity_ = capacity;
    }

    constexpr void release() {
        if (capacity_ > 0) delete[] owned_;
    }

    /// Not with std::swap, whose traits cost a compiler more than all the rest of this class.
    constexpr void take(List& other) noexcept {
        owned_ = other.owned_;
        items_ = other.items_;
        size_ = other.size_;
        capacity_ = other.capacity_;
        other.items_ = other.owned_ = nullptr;
        other.size_ = other.capacity_ = 0;
    }

    T* owned_ = nullptr;        // to write through. It is null if the items are borrowed
    const T* items_ = nullptr;  // to read through
    Index size_ = 0;
    Index capacity_ = 0;
};

}  // namespace cheryl::detail::inline support
