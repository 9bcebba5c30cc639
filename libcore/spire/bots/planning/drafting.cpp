#include "spire/bots/planning/drafting.hpp"

#include <climits>

namespace es::spire {
namespace {

using Kind = Command::Kind;

// What a card or relic gains or loses by the rest of the deck.
constexpr int kFed = 9;
constexpr int kStarved = 39;
constexpr int kFeeds = 15;
constexpr int kEachPower = 6;
constexpr int kEachCopy = 7;
/// The worth of 100 gold.
constexpr int kGoldOnCards = 66;
/// What a card must bring to be taken, and the percentage of the deck's mean card that adds to that.
constexpr int kLeastGain = -4;
constexpr int kMeanShare = 54;
// For each 10 percent of the deck that it is short of attacks, and of Block.
constexpr int kAttacksWanted = 9;
constexpr int kBlockWanted = 17;
// Beyond this size, a card must be better to be taken, by so much for each card.
constexpr int kFullDeck = 18;
constexpr int kEachBeyond = 2;
// In percent: of the deck, and of full HP.
constexpr int kAttackShare = 43;
constexpr int kBlockShare = 25;
constexpr int kRestBelow = 80;
constexpr int kRestBeforeBoss = 75;

void add(Themes& to, const Themes& more) {
    to.gives |= more.gives;
    to.wants |= more.wants;
}

/// Of a node and, as far as the fog lets it see, of the best way on.
int worthOfPath(const Run& run, const GreedyPolicy& greedy, int node, int steps) {
    int onward = INT_MIN;
    for (const int next : run.map.exits(node)) {
        const bool seen = steps > 1 && run.map.nodes[next].revealed;
        onward = std::max(onward, seen ? worthOfPath(run, greedy, next, steps - 1) : 120);
    }
    return greedy.worthOf(run, Command::of(Kind::Travel, node)) + (onward == INT_MIN ? 0 : onward * 2 / 3);
}

} // namespace

Drafting::Drafting(const Content& content, const GreedyPolicy& greedy) : greedy_(greedy) {
    for (const CardDef& card : content.cards) {
        cards_.push_back(themesOfCard(content, card));
    }
    for (const RelicDef& relic : content.relics) {
        relics_.push_back(themesOfHandler(content, content.handlers[relic.handler]));
    }
    for (const Pairing& pairing : content.pairings) {
        Themes& themes = pairings_.emplace_back();
        const auto addOwn = [&](const auto& def) {
            add(themes, themesOfHandler(content, content.handlers[def.handler]));
            for (const Index ability : def.abilities) {
                add(themes, themesOfAbility(content, content.abilities[ability]));
            }
        };
        addOwn(content.classes[pairing.classId]);
        addOwn(content.factions[pairing.factionId]);
    }
}

Drafting::Profile Drafting::profileOf(const Run& run) const {
    Profile profile{pairings_[run.setup.pairing]};
    for (const Index relic : run.relics) {
        add(profile.themes, relics_[relic]);
    }
    for (const Card card : run.deck) {
        add(profile.themes, cards_[card.def]);
        profile.meanWorth += greedy_.appraisal().holding(card);
        profile.blockPercent += greedy_.appraisal().blocks(card.def) ? 100 : 0;
        profile.attackPercent += run.content->cards[card.def].type == CardType::Attack ? 100 : 0;
        profile.powers += run.content->cards[card.def].type == CardType::Power ? 1 : 0;
    }
    profile.meanWorth /= std::max(run.deck.size(), 1);
    profile.attackPercent /= std::max(run.deck.size(), 1);
    profile.blockPercent /= std::max(run.deck.size(), 1);
    return profile;
}

int Drafting::fit(const Themes& themes, const Profile& profile) const {
    const ThemeSet needs = themes.wants & ~themes.gives;
    return ((needs & profile.themes.gives).any() ? kFed : 0) -
           ((needs & ~profile.themes.gives).any() ? kStarved : 0) +
           ((themes.gives & profile.themes.wants).any() ? kFeeds : 0);
}

int Drafting::gain(const Run& run, Card card, const Profile& profile) const {
    const Appraisal& appraisal = greedy_.appraisal();
    const CardDef& def = run.content->cards[card.def];
    const int shortOfBlock = (kBlockShare - profile.blockPercent) * kBlockWanted / 10;
    const int shortOfAttacks = (kAttackShare - profile.attackPercent) * kAttacksWanted / 10;
    const int copies = static_cast<int>(std::ranges::count(run.deck, card.def, &Card::def));
    return appraisal.holding(card) - kLeastGain - profile.meanWorth * kMeanShare / 100 +
           fit(cards_[card.def], profile) + (appraisal.blocks(card.def) ? shortOfBlock : 0) +
           (def.type == CardType::Attack ? shortOfAttacks : 0) -
           (def.type == CardType::Power ? profile.powers * kEachPower : 0) - copies * kEachCopy;
}

int Drafting::worthOf(const Run& run, Command command, const Profile& profile) const {
    const Offer* offer = command.kind == Kind::Take ? &run.offers[command.index] : nullptr;
    if (offer != nullptr && offer->ware == Ware::Card) {
        return gain(run, {offer->id}, profile) - std::max(run.deck.size() - kFullDeck, 0) * kEachBeyond -
               run.priceOf(*offer) * kGoldOnCards / 100;
    }
    if (command.kind == Kind::Travel) {
        return worthOfPath(run, greedy_, command.index, 4);
    }
    if (command.kind == Kind::Rest) {
        const bool bossNear = run.map.nodes[run.node].row + 3 >= run.map.rows();
        return 100 * run.hp < (bossNear ? kRestBeforeBoss : kRestBelow) * run.maxHp ? INT_MAX : 1;
    }
    const bool relic = offer != nullptr && offer->ware == Ware::Relic;
    return greedy_.worthOf(run, command) + (relic ? 2 * fit(relics_[offer->id], profile) : 0);
}

Command Drafting::choose(const Run& run) const {
    Commands commands;
    addRoomCommands(run, commands);
    const Profile profile = run.offers.empty() ? Profile() : profileOf(run);
    GreedyPolicy::Option best{{}, INT_MIN};
    for (const Command command : commands) {
        if (const int worth = worthOf(run, command, profile); worth > best.worth) {
            best = {command, worth};
        }
    }
    greedy_.weighDeckChanges(run, best);
    return best.command;
}

} // namespace es::spire
