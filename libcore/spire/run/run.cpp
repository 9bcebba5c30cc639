#include "spire/run/run.hpp"

#include "spire/effects/quantity.hpp"
#include "spire/run/journey.hpp"

namespace es::spire {

const Label* Run::scene() const {
    if (encounter) {
        return &content->encounters[*encounter].label;
    }
    return event ? &content->events[*event].label : nullptr;
}

void start(Run& run, const Content& content, const RunSetup& setup, Sink sink) {
    run.content = &content;
    run.setup = setup;
    Journey(run, sink).begin();
}

int evaluate(const Amount& amount, const Run& run, const RunSignal* signal) {
    return amount.of == nullptr ? amount.plus
                                : scaled(amount, amount.of->inRun({run, signal, amount.subject}));
}

bool passes(const Condition& condition, const Run& run, const RunSignal* signal) {
    return (condition.card == Filter::Any ||
            (signal != nullptr && run.content->matches(signal->card, condition.card))) &&
           std::ranges::all_of(condition.tests, [&](const Test& test) {
               return test.admits(test.value.of->inRun({run, signal, test.value.subject}));
           });
}

std::string_view brokenInvariant(const Run& run) {
    const bool open = run.outcome == Outcome::Open;
    if (run.hp > run.maxHp || (run.hp == 0) != (run.outcome == Outcome::Defeat)) {
        return "HP does not match the outcome";
    }
    if (open == (run.room == Room::Result)) {
        return "the room does not match the outcome";
    }
    if (!open) {
        return {};
    }
    if (run.room == Room::Map ? run.map.exits(run.node).empty()
                              : (run.node < 0) != (run.room == Room::Story)) {
        return "the hero is off the map";
    }
    if ((run.room == Room::Event && (!run.event || run.encounter)) ||
        (run.room == Room::Fight && !run.encounter)) {
        return "the room has no scene";
    }
    if (run.atBoss() &&
        (run.inTransit || run.pendingFight || (run.inLastRealm() && run.room != Room::Fight))) {
        return "the boss is not being fought";
    }
    const bool leftovers = run.room == Room::Map ? static_cast<const Visit&>(run) != Visit() || run.inTransit
                                                 : run.room == Room::Fight && (run.event || run.pendingFight);
    if (leftovers || (run.room <= Room::Fight && !run.offers.empty())) {
        return "something of another room is left over";
    }
    if (run.node < 0 && (run.inTransit || run.pendingFight)) {
        return "the hero is on the way to nowhere";
    }
    if (run.room == Room::Fight && run.fight.outcome != Outcome::Open) {
        return "the fight is over but not left";
    }
    return run.room == Room::Fight ? brokenInvariant(run.fight) : std::string_view();
}

} // namespace es::spire
