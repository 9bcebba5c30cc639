// What content is worth to a bot, judged by its effects and never by its id.
#pragma once

#include "spire/run/run.hpp"

namespace es::spire {

/// Worth is counted in tenths of a point of damage.
inline constexpr int kPoint = 10;

class Appraisal {
public:
    explicit Appraisal(const Content& content);

    /// Of playing a card once in a typical turn, apart from its cost.
    [[nodiscard]] int play(Card card) const;
    /// The part of `play` that is neither damage nor block, which depend on the moment.
    [[nodiscard]] int utility(Index card) const { return cards_[card].utility; }
    [[nodiscard]] int abilityUtility(Index ability) const { return abilities_[ability].utility; }
    [[nodiscard]] int tonicUtility(Index tonic) const { return tonics_[tonic].utility; }
    [[nodiscard]] int construct(Index construct) const { return constructs_[construct]; }
    /// Of what an effect does to cards for the rest of the fight; 0 for any other.
    [[nodiscard]] int ofCardChange(const Effect& effect, const Fight& fight) const;
    /// Of some stacks to their holder, with this many tenths of a turn to go.
    [[nodiscard]] std::int64_t held(Index status, int stacks, int tenthsLeft) const {
        const Lasting& lasting = lasting_[status];
        const int tenths = lasting.wearsOff ? std::min(10 * stacks, tenthsLeft + 5)
                                            : std::min(stacks, lasting.most) *
                                                  std::min(tenthsLeft * lasting.pace, lasting.longest);
        return std::int64_t{lasting.perTenth} * tenths / kFine;
    }
    /// The damage of an enemy's typical move.
    [[nodiscard]] int threat(Index enemy) const { return threats_[enemy]; }
    /// Whether `ofCardChange` can be other than 0 for any effect of a card.
    [[nodiscard]] bool changesCards(Index card) const { return cards_[card].changesCards; }
    [[nodiscard]] bool blocks(Index card) const { return cards_[card].blocks > 0; }
    /// What a splice adds to `play`.
    [[nodiscard]] int splice(Index card, Splice splice) const;
    /// Of having a card in the deck: what it does for the draw and the energy that it takes.
    [[nodiscard]] int holding(Card card) const {
        return card.altered() ? ofHolding(card) : cards_[card.def].holding;
    }
    [[nodiscard]] int relic(Index relic) const { return relics_[relic]; }
    /// Of effects between fights, for this hero now.
    [[nodiscard]] int outside(const Effects& effects, const Run& run) const;

private:
    static constexpr int kFine = 64;

    /// How the worth of a status grows with the time that is left.
    struct Lasting {
        int perTenth; ///< Of one stack, times kFine.
        int pace;
        int longest;
        int most; ///< Further stacks add nothing.
        bool wearsOff;
    };

    struct CardWorth {
        int total = 0;
        int utility = 0;
        int hits = 0;
        int blocks = 0;
        bool changesCards = false;
        int holding = 0; ///< Of an unaltered copy.
    };

    [[nodiscard]] CardWorth ofPlayable(const Playable& def) const;
    /// To whoever it lands on, and otherwise to the hero.
    [[nodiscard]] std::int64_t ofVerb(const Effect& effect) const;
    [[nodiscard]] int ofEffect(const Effect& effect) const;
    [[nodiscard]] int ofEffects(const Effects& effects) const;
    [[nodiscard]] int ofHolding(Card card) const;
    [[nodiscard]] Lasting lastingOf(Index status) const;
    [[nodiscard]] int ofRelic(const RelicDef& relic) const;
    [[nodiscard]] int ofHandler(const HandlerDef& handler) const;

    const Content& content_;
    /// Of one stack, to its holder.
    std::vector<int> statuses_;
    std::vector<Lasting> lasting_;
    std::vector<int> threats_;
    /// Of one action.
    std::vector<int> constructs_;
    std::vector<CardWorth> cards_;
    std::vector<CardWorth> abilities_;
    std::vector<CardWorth> tonics_;
    std::vector<int> relics_;
};

} // namespace es::spire
