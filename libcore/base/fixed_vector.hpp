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
    [[nodiscard]] bool contains(const T& item) const { return std::find(begin(), end(), item) != end(); }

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

    void clear() { size_ = 0; }
    void truncate(int size) {
        assert(size <= size_);
        size_ = size;
    }
    T& push(const T& item) {
        assert(!full());
        return items_[size_++] = item;
    }
    void insert(int index, T item) {
        assert(!full() && index <= size_);
        for (int i = index; i < size_; ++i) {
            std::swap(item, items_[i]);
        }
        items_[size_++] = item;
    }
    /// Removes an item and keeps the order of the others.
    T take(int index) {
        assert(hasIndex(index));
        // Carrying the item down stops compilers from calling memmove, which is slower for a few items.
        T carried = items_[--size_];
        for (int i = size_ - 1; i >= index; --i) {
            std::swap(carried, items_[i]);
        }
        return carried;
    }

private:
    int size_ = 0;
    std::array<T, Capacity> items_;
};

} // namespace es
