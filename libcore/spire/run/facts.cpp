#include "spire/run/facts.hpp"

#include "spire/run/score.hpp"

namespace es::spire {

std::vector<telemetry::Fact> factsOf(const Run& run, std::span<const Event> events,
                                     const Provenance& provenance) {
    std::vector<telemetry::Fact> facts;
    for (const Event& event : events) {
        if (event.kind == Event::Kind::RunStarted) {
            facts.push_back({telemetry::kRunStarted,
                             {{"mode", "spire"},
                              {"source", provenance.source},
                              {"classId", run.heroClass().label.id},
                              {"factionId", run.faction().label.id},
                              {"difficulty", run.setup.difficulty},
                              {"seed", std::to_string(run.setup.seed)},
                              {"snapshot", provenance.snapshot}}});
        } else if (event.kind == Event::Kind::FightEnded) {
            facts.push_back({telemetry::kCombatEnded,
                             {{"floor", run.floor},
                              {"encounterId", run.content->encounters[event.id].label.id},
                              {"turns", event.detail},
                              {"hpLost", event.amount}}});
        } else if (event.kind == Event::Kind::RunEnded) {
            Json data{{"floor", run.floor}, {"outcome", termOf(run.outcome).id}, {"score", score(run)}};
            if (run.outcome == Outcome::Defeat) {
                data["killedBy"] = run.scene() != nullptr ? run.scene()->id : "relic";
            }
            facts.push_back({telemetry::kRunEnded, std::move(data)});
        }
    }
    return facts;
}

} // namespace es::spire
