// Decisions between fights, made for the deck that the hero has.
#pragma once

#include "spire/bots/greedy.hpp"
#include "spire/bots/planning/themes.hpp"

namespace es::spire {

class Drafting {
public:
    Drafting(const Content& content, const GreedyPolicy& greedy);

    [[nodiscard]] Command choose(const Run& run) const;

private:
    /// What the deck, the relics and the hero's own rules amount to.
    struct Profile {
        Themes themes;
        int meanWorth = 0;
        // Of its cards.
        int attackPercent = 0;
        int blockPercent = 0;
        int powers = 0;
    };

    [[nodiscard]] Profile profileOf(const Run& run) const;
    [[nodiscard]] int fit(const Themes& themes, const Profile& profile) const;
    /// Of a card in this deck, above its mean card.
    [[nodiscard]] int gain(const Run& run, Card card, const Profile& profile) const;
    [[nodiscard]] int worthOf(const Run& run, Command command, const Profile& profile) const;

    const GreedyPolicy& greedy_;
    std::vector<Themes> cards_;
    std::vector<Themes> relics_;
    std::vector<Themes> pairings_;
};

} // namespace es::spire
