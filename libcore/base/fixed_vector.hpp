// A vector with its storage inside it, so that game states copy without the heap.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>

namespace es {

template <class T, int Capacity>
class FixedVector {
public:
    static constexpr int kCapacity = Capacity;

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] bool full() const { return size_ == Capacity; }
    [[nodiscard]] bool hasIndex(int index) const { return index >= 0 && index < size_; }
    [[nodiscard]] bool contains(const T& item) const { return std::ranges::find(*this, item) != end(); }

    T& operator[](int index) {
        assert(hasIndex(index));
        return items_[index];
    }
    const T& operator[](int index) const {
        assert(hasIndex(index));
        return items_[index];
    }
    T* begin() { return items_.data(); }
    T* end() { return items_.data() + size_; }
    [[nodiscard]] const T* begin() const { return items_.data(); }
    [[nodiscard]] const T* end() const { return items_.data() + size_; }

    /// As `*this = other`, without the unused storage.
    void assign(const FixedVector& other) {
        size_ = other.size_;
        std::copy(other.begin(), other.end(), begin());
    }
    void clear() { size_ = 0; }
    void truncate(int size) {
        assert(size <= size_);
        size_ = size;
    }
    T& push(const T& item) {
        assert(!full());
        return items_[size_++] = item;
    }
    /// Adds `count` items for the caller to fill, and returns the first.
    T* grow(int count) {
        assert(size_ + count <= Capacity);
        size_ += count;
        return end() - count;
    }
    void insert(int index, const T& item) {
        assert(!full() && index <= size_);
        std::copy_backward(begin() + index, end(), end() + 1);
        items_[index] = item;
        ++size_;
    }
    /// Removes an item and keeps the order of the others.
    T take(int index) {
        assert(hasIndex(index));
        T* const slot = begin() + index;
        T* const last = begin() + --size_;
        T taken = *slot;
        if constexpr (Capacity > kShort && sizeof(T) < 16) {
            std::copy(slot + 1, last + 1, slot);
        } else {
            // Carrying each item down stops compilers from calling memmove, which is slower for a few.
            T carried = *last;
            for (T* at = last; at != slot;) {
                std::swap(carried, *--at);
            }
        }
        return taken;
    }

private:
    static constexpr int kShort = 16;

    int size_ = 0;
    std::array<T, Capacity> items_;
};

} // namespace es
