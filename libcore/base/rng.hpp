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
    constexpr explicit Rng(std::uint64_t seed) : key_(scramble(seed + kGoldenStep)), state_(key_) {}

    /// An independent stream. It does not depend on this stream's position.
    [[nodiscard]] constexpr Rng fork(StreamName name, std::uint64_t index = 0) const {
        Rng stream;
        stream.state_ = stream.key_ = scramble((key_ ^ name.hash) + index * kGoldenStep);
        return stream;
    }

    constexpr std::uint64_t next() { return scramble(state_ += kGoldenStep); }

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

    /// As `weighted`, where `draw()` is known to pick by the weights before `allowed(index)` sets some to 0.
    /// Drawing again after a miss gives the same chances as asking about every index first, and is quicker.
    template <class Draw, class WeightOf, class Allowed>
    constexpr int sifted(int count, Draw draw, WeightOf weightOf, Allowed allowed) {
        for (int tries = count > 0 ? kSiftings : 0; tries > 0; --tries) {
            if (const int index = draw(); allowed(index)) {
                return index;
            }
        }
        return weighted(count, [&](int i) { return allowed(i) ? weightOf(i) : 0; });
    }

    /// Any index below `count` that is `allowed(index)`, or -1.
    template <class Allowed>
    constexpr int among(int count, Allowed allowed) {
        return sifted(count, [&] { return below(count); }, [](int) { return 1; }, allowed);
    }

    [[nodiscard]] constexpr std::uint64_t position() const { return (state_ - key_) * kInverseStep; }
    constexpr void seek(std::uint64_t position) { state_ = key_ + position * kGoldenStep; }

private:
    static constexpr int kSiftings = 8;
    static constexpr std::uint64_t kInverseStep = 0xF1DE83E19937733D;
    static_assert(kInverseStep * kGoldenStep == 1);

    std::uint64_t key_ = 0;
    std::uint64_t state_ = 0; ///< The key, plus a step for each number drawn.
};

/// Several small draws for the price of one. While their bounds multiply to less than 2^32, no outcome's
/// chance is off by more than one part in 16 million.
class Dice {
public:
    static constexpr int kMaxBound = 256;
    /// How many draws of any bound it is good for.
    static constexpr int kDraws = 4;

    constexpr explicit Dice(Rng& rng) : fraction_(rng.next() >> (64 - kBits)) {}

    /// Uniform in [0, bound).
    constexpr int below(int bound) {
        const std::uint64_t scaled = fraction_ * static_cast<std::uint32_t>(bound);
        fraction_ = scaled & ((std::uint64_t{1} << kBits) - 1);
        return static_cast<int>(scaled >> kBits);
    }
    constexpr bool percent(int chance) { return below(100) < chance; }

private:
    static constexpr int kBits = 56;

    std::uint64_t fraction_;
};

} // namespace es
