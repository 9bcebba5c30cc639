// Rows that are drawn by weight.
#pragma once

#include "base/rng.hpp"
#include "spire/model/effect.hpp"

namespace es::spire {

class Pool {
public:
    /// The weight is at least 1.
    void add(Index row, int weight) {
        rows_.push_back(row);
        reach_.push_back(total() + weight);
    }

    [[nodiscard]] const std::vector<Index>& rows() const { return rows_; }
    [[nodiscard]] bool empty() const { return rows_.empty(); }

    /// One of the rows that are `allowed(row)`, if any is.
    template <class Allowed>
    std::optional<Index> draw(Rng& rng, Allowed allowed) const {
        const int picked = rng.sifted(
            static_cast<int>(rows_.size()),
            [&] {
                return static_cast<int>(std::ranges::upper_bound(reach_, rng.below(total())) -
                                        reach_.begin());
            },
            [&](int i) { return reach_[i] - (i > 0 ? reach_[i - 1] : 0); },
            [&](int i) { return allowed(rows_[i]); });
        return picked < 0 ? std::nullopt : std::optional(rows_[picked]);
    }

private:
    [[nodiscard]] int total() const { return reach_.empty() ? 0 : reach_.back(); }

    std::vector<Index> rows_;
    /// The weights, added up as far as each row.
    std::vector<int> reach_;
};

} // namespace es::spire
