// A small set of numbers, as the bits of a word.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace es {

/// Numbers below 16. A range-based loop goes through them from the lowest.
struct Bits {
    std::uint32_t bits;

    /// From a table: without the CPU's own instruction, std::popcount is a slow call.
    [[nodiscard]] int count() const { return kCounts[bits & 0xFF] + kCounts[bits >> 8 & 0xFF]; }
    /// `place` is below `count()`.
    [[nodiscard]] int nth(int place) const {
        Bits rest = *this;
        for (; place > 0; --place) {
            ++rest;
        }
        return *rest;
    }

    [[nodiscard]] Bits begin() const { return *this; }
    [[nodiscard]] static Bits end() { return {0}; }
    /// The lowest; it is not empty.
    int operator*() const { return std::countr_zero(bits); }
    void operator++() { bits &= bits - 1; }
    bool operator==(const Bits&) const = default;

private:
    static constexpr auto kCounts = [] {
        std::array<std::uint8_t, 256> counts{};
        for (unsigned byte = 0; byte < counts.size(); ++byte) {
            counts[byte] = static_cast<std::uint8_t>(std::popcount(byte));
        }
        return counts;
    }();
};

} // namespace es
