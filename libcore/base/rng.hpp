// Named, forkable random streams whose position is a counter.
#pragma once

#include "base/hash.hpp"

#include <cstdint>

namespace es {

/// The name of a stream, hashed while compiling.
struct StreamName {
    consteval StreamName(const char* name) : hash(hashText(name)) {}
    std::uint64_t hash;
};

class Rng {
public:
    constexpr Rng() = default;
    constexpr explicit Rng(std::uint64_t seed) : key_(scramble(seed + kGoldenStep)) {}

    /// An independent stream. It does not depend on this stream's position.
    [[nodiscard]] constexpr Rng fork(StreamName name, std::uint64_t index = 0) const {
        Rng stream;
        stream.key_ = scramble((key_ ^ name.hash) + index * kGoldenStep);
        return stream;
    }

    constexpr std::uint64_t next() { return scramble(key_ + ++position_ * kGoldenStep); }

    /// Uniform in [0, bound), without bias. `bound` is at least 1.
    constexpr int below(int bound) {
        const auto range = static_cast<std::uint32_t>(bound);
        std::uint64_t scaled = (next() >> 32) * range;
        if (static_cast<std::uint32_t>(scaled) < range) [[unlikely]] {
            const std::uint32_t surplus = (0U - range) % range;
            while (static_cast<std::uint32_t>(scaled) < surplus) {
                scaled = (next() >> 32) * range;
            }
        }
        return static_cast<int>(scaled >> 32);
    }

    /// Uniform in [low, high].
    constexpr int between(int low, int high) { return low + below(high - low + 1); }
    constexpr bool percent(int chance) { return below(100) < chance; }

    /// An index below `count`, drawn in proportion to `weightOf(index)`; -1 when all weights are 0.
    template <class WeightOf>
    constexpr int weighted(int count, WeightOf weightOf) {
        int total = 0;
        for (int i = 0; i < count; ++i) {
            total += weightOf(i);
        }
        if (total == 0) {
            return -1;
        }
        int index = 0;
        for (int roll = below(total); (roll -= weightOf(index)) >= 0;) {
            ++index;
        }
        return index;
    }

    [[nodiscard]] constexpr std::uint64_t position() const { return position_; }
    constexpr void seek(std::uint64_t position) { position_ = position; }

private:
    std::uint64_t key_ = 0;
    std::uint64_t position_ = 0;
};

} // namespace es
