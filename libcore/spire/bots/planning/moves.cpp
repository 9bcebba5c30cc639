#include "spire/bots/planning/moves.hpp"

#include "spire/effects/verb.hpp"

namespace es::spire {
namespace {

using Kind = Command::Kind;

void addMove(Moves& moves, Kind kind, int index, int target, std::uint32_t what) {
    const std::uint64_t key = std::uint64_t{what} << 16 | ordinal(kind) << 8 | target;
    if (!moves.full() && std::ranges::find(moves, key, &Move::key) == moves.end()) {
        moves.push({{kind, static_cast<std::int16_t>(index), static_cast<std::int16_t>(target)}, key});
    }
}

} // namespace

void listMoves(const Fight& fight, std::uint32_t targets, bool tonics, Moves& moves) {
    if (fight.choosing()) {
        const std::optional<Pile> pile = fight.asking().verb->picking->from;
        for (const int place : fight.candidates()) {
            addMove(moves, Kind::Choose, place, 0,
                    pile ? std::bit_cast<std::uint32_t>(fight.piles.at(*pile, place)) : place);
        }
        return;
    }
    targets = (targets & fight.livingEnemies) != 0 ? targets & fight.livingEnemies : fight.livingEnemies;
    const auto add = [&](Kind kind, int index, const Playable& def, std::uint32_t what) {
        for (const Seat seat : Seats{def.target == Target::Chosen ? targets : 1U << enemySeat(0)}) {
            addMove(moves, kind, index, seat - enemySeat(0), what);
        }
    };
    for (int i = 0; i < fight.piles.hand.size(); ++i) {
        if (fight.worthTrying(i)) {
            add(Kind::PlayCard, i, fight.defOf(fight.piles.hand[i]),
                std::bit_cast<std::uint32_t>(fight.piles.hand[i]));
        }
    }
    for (const Ability& ability : fight.abilities) {
        if (ability.wait == 0 && fight.obstacle(ability) == Refusal::None) {
            const AbilityDef& def = fight.content->abilities[ability.def];
            add(Kind::UseAbility, ordinal(def.kind), def, ability.def);
        }
    }
    for (int i = 0; tonics && i < fight.kit.tonics.size(); ++i) {
        add(Kind::UseTonic, i, fight.content->tonics[fight.kit.tonics[i]], fight.kit.tonics[i]);
    }
}

void copyFight(Fight& to, const Fight& from) {
    static_cast<Tally&>(to) = from;
    to.content = from.content;
    to.shuffleRng = from.shuffleRng;
    to.enemyRng = from.enemyRng;
    to.effectRng = from.effectRng;
    to.around = from.around;
    to.kit = from.kit;
    to.abilities = from.abilities;
    to.cutHandlers = from.cutHandlers;
    to.piles.assign(from.piles);
    for (const Seat seat : from.seats()) {
        to.fighters[seat] = from.fighters[seat];
    }
    to.handlers.assign(from.handlers);
}

void applyWhole(Fight& fight, Command command, const GreedyPolicy& picker) {
    for (apply(fight, command, nullptr); fight.choosing();) {
        apply(fight, picker.pickCard(fight), nullptr);
    }
}

} // namespace es::spire
