// Turns the events of a descent into telemetry. A depth is a floor, a boon a card, and a kind of enemy an
// encounter.
#pragma once

#include "abyss/rules/descent.hpp"
#include "telemetry/types.hpp"

namespace es::abyss {

class Scribe {
public:
    explicit Scribe(int nextSeq = 0) : nextSeq_(nextSeq) {}

    /// `source` is "player" or a policy.
    void begin(const Descent& descent, const std::string& source, const std::string& snapshot);
    /// The events of the last `start` or `apply`.
    void note(const Descent& descent, const Events& events);

    std::vector<telemetry::Fact> take() { return std::exchange(facts_, {}); }
    [[nodiscard]] int nextSeq() const { return nextSeq_; }

private:
    void add(telemetry::Type type, Json data) { facts_.push_back({nextSeq_++, type, std::move(data)}); }

    int nextSeq_;
    std::vector<telemetry::Fact> facts_;
};

} // namespace es::abyss
