// Fast 64-bit hashing that gives the same value on every platform. Not for secrets.
#pragma once

#include <cstdint>
#include <string_view>

namespace es {

/// 2^64 divided by the golden ratio: an odd step that visits every 64-bit value.
inline constexpr std::uint64_t kGoldenStep = 0x9E3779B97F4A7C15;

/// A bijection in which every input bit reaches every output bit (the SplitMix64 constants).
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
    return value ^ (value >> 31);
}

/// Folds a sequence of numbers into one; their order matters.
class Hasher {
public:
    constexpr void add(std::uint64_t value) {
        state_ = (state_ ^ value) * kGoldenStep;
        state_ ^= state_ >> 32;
    }
    [[nodiscard]] constexpr std::uint64_t value() const { return scramble(state_); }

private:
    std::uint64_t state_ = kGoldenStep;
};

constexpr std::uint64_t hashText(std::string_view text) {
    Hasher hasher;
    for (const char letter : text) {
        hasher.add(static_cast<unsigned char>(letter));
    }
    return hasher.value();
}

} // namespace es
