#include "spire/bots/planning/moves.hpp"

#include "spire/effects/verb.hpp"

namespace es::spire {
namespace {

using Kind = Command::Kind;

void add(Moves& moves, Kind kind, int index, std::uint32_t what, const Playable* def, std::uint32_t targets) {
    const std::uint64_t key = std::uint64_t{what} << 16 | ordinal(kind) << 8;
    if (std::ranges::any_of(moves, [&](const Move& move) { return move.key >> 8 == key >> 8; })) {
        return;
    }
    for (const int target :
         Bits{def != nullptr && def->target == Target::Chosen ? targets >> enemySeat(0) : 1U}) {
        if (!moves.full()) {
            moves.push({{kind, static_cast<std::int16_t>(index), static_cast<std::int16_t>(target)},
                        key | target,
                        def});
        }
    }
}

[[gnu::noinline]] void listPicks(const Fight& fight, Moves& moves) {
    const std::optional<Pile> pile = fight.asking().verb->picking->from;
    for (const int place : fight.candidates()) {
        add(moves, Kind::Choose, place,
            pile ? std::bit_cast<std::uint32_t>(fight.piles.at(*pile, place)) : place, nullptr, 0);
    }
}

} // namespace

[[gnu::flatten]] void listMoves(const Fight& fight, std::uint32_t targets, bool tonics, Moves& moves) {
    if (fight.choosing()) {
        listPicks(fight, moves);
        return;
    }
    targets = (targets & fight.livingEnemies) != 0 ? targets & fight.livingEnemies : fight.livingEnemies;
    for (const int i : fight.playableCards()) {
        const Card& card = fight.piles.hand[i];
        add(moves, Kind::PlayCard, i, std::bit_cast<std::uint32_t>(card), &fight.defOf(card), targets);
    }
    for (const Ability& ability : fight.abilities) {
        if (fight.ready(ability)) {
            const AbilityDef& def = fight.content->abilities[ability.def];
            add(moves, Kind::UseAbility, ordinal(def.kind), ability.def, &def, targets);
        }
    }
    for (int i = 0; tonics && i < fight.kit.tonics.size(); ++i) {
        add(moves, Kind::UseTonic, i, fight.kit.tonics[i], &fight.content->tonics[fight.kit.tonics[i]],
            targets);
    }
}

void applyWhole(Fight& fight, Command command, const GreedyPolicy& picker) {
    for (carryOut(fight, command, nullptr); fight.choosing();) {
        carryOut(fight, picker.tactics().pick(fight), nullptr);
    }
}

} // namespace es::spire
