// How bad it would be for the hero to go one way or another.
#pragma once

#include "abyss/rules/descent.hpp"

namespace es::abyss {

class Danger {
public:
    explicit Danger(const Descent& descent);

    [[nodiscard]] bool any() const { return !zones_.empty() || !shots_.empty(); }
    /// Of running this way; zero stands still. A hit counts about 1.
    [[nodiscard]] float along(Vec way) const;
    /// Only a dodge would help now.
    [[nodiscard]] bool imminent(Vec way) const;

private:
    struct Zone {
        Shape shape;
        int due; ///< Ticks until it hits; 0 for one that lasts.
        float weight;
    };

    void add(const Hazard& hazard);
    [[nodiscard]] Vec placeAfter(Vec way, int ticks) const;
    /// When the shot would hit, in seconds; more than 1 if it would not.
    [[nodiscard]] float meets(const Shot& shot, Vec way) const;

    const Descent& descent_;
    float speed_;
    FixedVector<Zone, 48> zones_;
    FixedVector<const Shot*, 48> shots_;
};

} // namespace es::abyss
