// Handlers coming and going, and the traits that they add up to.
#include "spire/combat/fight.hpp"

#include <utility>

namespace es::spire {

Handlers Fight::handlers() const {
    Handlers all;
    for (const Handler& status : statuses) {
        all.push(status);
    }
    for (int slot = 0; slot < fixtures.size(); ++slot) {
        if (fixtures[slot].stacks != 0) {
            all.push(fixtures[slot]);
        }
    }
    return all;
}

void Fight::addStacks(Seat seat, const HandlerDef& def, int change) {
    for (const Modifier& modifier : def.sums) {
        fighters[seat].traits.stats[ordinal(modifier.stat)] += modifier.amount * change;
    }
}

void Fight::addTraits(const Handler& handler, const HandlerDef& def) {
    Traits& traits = fighters[handler.owner].traits;
    traits.hooks |= def.hooks;
    hooks |= def.hooks;
    if (def.kind == HandlerKind::Status) {
        traits.statuses |= Traits::statusBit(handler.def);
        traits.decays |= bit(def.decay);
        traits.statusHooks |= def.hooks;
        statusHooks |= def.hooks;
    }
    traits.costChangers += def.changesCosts ? 1 : 0;
    addStacks(handler.owner, def, handler.stacks);
    for (const Modifier& modifier : def.factors) {
        int& value = traits.stats[ordinal(modifier.stat)];
        value = static_cast<int>(
            std::min(std::int64_t{value} * modifier.amount / 100, std::int64_t{10} * kWhole));
        ++traits.factors;
    }
}

[[gnu::noinline]] void Fight::refreshTraits(Seat seat) {
    fighters[seat].traits = {};
    for (const Handler& handler : handlers()) {
        if (std::cmp_equal(handler.owner, seat)) {
            addTraits(handler, content->handlers[handler.def]);
        }
    }
}

void Fight::addStatus(const Handler& status) {
    const HandlerDef& def = content->handlers[status.def];
    for (Handler* place = &statuses.push(status);
         place != statuses.begin() && content->handlers[place[-1].def].priority > def.priority; --place) {
        std::swap(place[-1], *place);
    }
    addTraits(status, def);
    // Past two percentages, rounding and the cap depend on their order, which must be that of a loaded save.
    if (!def.factors.empty() && fighters[status.owner].traits.factors > 2) {
        refreshTraits(status.owner);
    }
}

void Fight::addFixture(const Handler& fixture) {
    const HandlerDef& def = content->handlers[fixture.def];
    fixtures.put(fixtures.slotFor(def.kind, fixture.owner), fixture);
    addTraits(fixture, def);
}

void Fight::removeStatus(Handler& status) {
    const HandlerDef& def = content->handlers[status.def];
    const Seat seat = status.owner;
    Traits& traits = fighters[seat].traits;
    addStacks(seat, def, -status.stacks);
    traits.costChangers -= def.changesCosts ? 1 : 0;
    statuses.take(static_cast<int>(&status - statuses.begin()));
    if (def.factors.size() == 1 && traits.factors == 1) {
        traits.stats[ordinal(def.factors.front().stat)] = kWhole;
        traits.factors = 0;
    } else if (!def.factors.empty()) {
        refreshTraits(seat);
    }
}

} // namespace es::spire
