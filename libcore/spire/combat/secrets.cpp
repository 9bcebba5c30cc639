#include "spire/combat/secrets.hpp"

#include "spire/effects/verb.hpp"
#include "spire/save/save.hpp"

#include <bit>
#include <set>

namespace es::spire {
namespace {

int foreseenCards(const Fight& fight) {
    return std::clamp(fight.player().traits[Stat::Foresight], 0, fight.piles.size(Pile::Draw));
}

int hiddenCards(const Fight& fight) {
    return fight.piles.size(Pile::Draw) - foreseenCards(fight);
}

std::array<std::uint64_t, 3> streamPositions(const Fight& fight) {
    return {fight.shuffleRng.position(), fight.enemyRng.position(), fight.effectRng.position()};
}

bool plainlyReveals(const Fight& before, const Fight& after) {
    for (const Seat seat : Seats{after.livingEnemies}) {
        if (after.fighters[seat].move != before.fighters[seat].move) {
            return true;
        }
    }
    return after.outcome != Outcome::Open || after.turn != before.turn ||
           streamPositions(after) != streamPositions(before) || hiddenCards(after) < hiddenCards(before) ||
           (after.choosing() && after.asking().verb->picking->from == Pile::Draw);
}

struct Sight {
    std::vector<std::array<int, 6>> events;
    std::array<std::uint64_t, 3> streams;
    std::string fight;

    bool operator==(const Sight&) const = default;
};

/// All that the player would see of a command if the card at `depth` were the uppermost hidden one.
Sight sightWith(Fight fight, int depth, Command command) {
    const int foreseen = foreseenCards(fight);
    fight.piles.putOnTop(fight.piles.take(Pile::Draw, depth));
    for (int i = 0; i < foreseen; ++i) {
        fight.piles.putOnTop(fight.piles.take(Pile::Draw, foreseen));
    }
    std::vector<Event> events;
    apply(fight, command, &events);
    std::vector<std::array<int, 6>> told;
    told.reserve(events.size());
    for (const auto& [kind, source, target, id, amount, detail] : events) {
        told.push_back({ordinal(kind), source, target, id, amount, detail});
    }
    const auto rolled = streamPositions(fight);
    fight.conceal(Rng(0));
    return {std::move(told), rolled, saveFight(fight)};
}

/// A condition can look at the next draw and leave no trace, so each hidden card is tried in that place.
bool dependsOnHiddenCards(const Fight& fight, Command command) {
    if (hiddenCards(fight) == 0) {
        return false;
    }
    const int first = foreseenCards(fight);
    const auto cardAt = [&](int depth) {
        return std::bit_cast<std::uint32_t>(fight.piles.at(Pile::Draw, depth));
    };
    const Sight sight = sightWith(fight, first, command);
    std::set tried{cardAt(first)};
    for (int depth = first + 1; depth < fight.piles.size(Pile::Draw); ++depth) {
        if (tried.insert(cardAt(depth)).second && sightWith(fight, depth, command) != sight) {
            return true;
        }
    }
    return false;
}

} // namespace

bool reveals(const Fight& fight, Command command) {
    Fight after = fight;
    return apply(after, command, nullptr) != Refusal::None || plainlyReveals(fight, after) ||
           dependsOnHiddenCards(fight, command);
}

} // namespace es::spire
