#include "spire/scenario/runner.hpp"

#include "spire/effects/verb.hpp"

#include <utility>

namespace es::spire {
namespace {

using Kind = Command::Kind;

bool choose(Fight& fight, const std::vector<int>& picks) {
    if (picks.empty() || std::ssize(picks) > fight.choice.remaining) {
        return false;
    }
    const bool removes = fight.asking().verb->picking->removes;
    Fight trial = fight;
    for (auto pick = picks.begin(); pick != picks.end(); ++pick) {
        const auto shift =
            std::count_if(picks.begin(), pick, [&](int earlier) { return removes && earlier < *pick; });
        const bool repeated = std::find(picks.begin(), pick, *pick) != pick;
        if (repeated || apply(trial, Command::of(Kind::Choose, *pick - static_cast<int>(shift)), nullptr) !=
                            Refusal::None) {
            return false;
        }
    }
    fight = trial;
    return true;
}

Json fighterState(const Fight& fight, Seat seat) {
    Json statuses = Json::object();
    for (const Handler& handler : fight.statuses) {
        if (std::cmp_equal(handler.owner, seat)) {
            statuses[fight.content->handlers[handler.def].label.id] = handler.stacks;
        }
    }
    const Fighter& fighter = fight.fighters[seat];
    Json state{
        {"hp", fighter.hp}, {"maxHp", fighter.maxHp}, {"block", fighter.block}, {"statuses", statuses}};
    if (seat != kPlayer) {
        state["id"] = fight.labelOf(seat).id;
    }
    if (isEnemy(seat)) {
        state["intent"] = fight.intentOf(seat).label.id;
    }
    return state;
}

Json finalState(const Fight& fight, int refused) {
    Json state{{"outcome", fight.outcome == Outcome::Open ? Json() : Json(termOf(fight.outcome).id)},
               {"turn", fight.turn},
               {"energy", fight.energy},
               {"gold", fight.gold},
               {"player", fighterState(fight, kPlayer)},
               {"choosing", fight.choice.remaining},
               {"refused", refused},
               {"chainCuts", fight.chainCuts}};
    state["charge"] = fight.kit.charge;
    state["ward"] = fight.wardTurns > 0 ? fighterState(fight, kWard) : Json();
    for (Seat seat = kFirstConstruct; seat < kWard; ++seat) {
        state["constructs"].push_back(fight.lives(seat) ? fighterState(fight, seat) : Json());
    }
    Json& tonics = state["tonics"] = Json::array();
    for (const Index tonic : fight.kit.tonics) {
        tonics.push_back(fight.content->tonics[tonic].label.id);
    }
    Json& costs = state["handCosts"] = Json::array();
    for (const Card card : fight.piles.hand) {
        costs.push_back(fight.costOf(card));
    }
    for (int i = 0; i < fight.enemyCount; ++i) {
        state["enemies"].push_back(fighterState(fight, enemySeat(i)));
    }
    for (const Pile pile : every<Pile>()) {
        Json& cards = state[std::string(termOf(pile).id)] = Json::array();
        for (int i = 0; i < fight.piles.size(pile); ++i) {
            cards.push_back(fight.defOf(fight.piles.at(pile, i)).label.id);
        }
    }
    return state;
}

} // namespace

bool perform(Fight& fight, const Step& step) {
    const auto send = [&](Kind kind, std::ptrdiff_t index) {
        return apply(fight, Command::of(kind, static_cast<int>(index), step.target), nullptr) ==
               Refusal::None;
    };
    const auto& hand = fight.piles.hand;
    const auto& tonics = fight.kit.tonics;
    switch (step.kind) {
    case Step::Kind::Play:
        return send(Kind::PlayCard, std::ranges::find(hand, step.id, &Card::def) - hand.begin());
    case Step::Kind::Ability: return send(Kind::UseAbility, step.id);
    case Step::Kind::Tonic: return send(Kind::UseTonic, std::ranges::find(tonics, step.id) - tonics.begin());
    case Step::Kind::Choose: return choose(fight, step.picks);
    default: return send(Kind::EndTurn, 0);
    }
}

ScenarioResult runScenario(const Scenario& scenario, const std::function<void(Fight&)>& afterStep) {
    Fight fight;
    const auto inspect = [&] {
        if (afterStep) {
            afterStep(fight);
        }
    };
    start(fight, *scenario.content, scenario.setup(scenario.seed), nullptr);
    inspect();
    ScenarioResult result;
    for (std::size_t step = 0; step < scenario.steps.size(); ++step) {
        if (!perform(fight, scenario.steps[step])) {
            result.refusedSteps.push_back(step);
        }
        inspect();
    }
    result.state = finalState(fight, static_cast<int>(result.refusedSteps.size()));
    for (const Index handler : fight.cutHandlers) {
        result.cutIds.push_back(fight.content->handlers[handler].label.id);
    }
    result.state["chainCutIds"] = result.cutIds;
    for (const auto& [path, expected] : scenario.expect.items()) {
        std::string found;
        try {
            const Json& actual = result.state.at(Json::json_pointer(path));
            if (actual == expected) {
                continue;
            }
            found = actual.dump();
        } catch (const Json::exception&) {
            found = "nothing there";
        }
        result.differences.push_back(fmt::format("{}: expected {}, found {}", path, expected.dump(), found));
    }
    return result;
}

} // namespace es::spire
