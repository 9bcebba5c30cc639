#include "services/simulation.hpp"

#include "services/files.hpp"
#include "services/pairings.hpp"
#include "spire/compile/compile.hpp"
#include "spire/scenario/scenario.hpp"

namespace es::services {

SimulationReport reportOf(const sim::Result& result) {
    SimulationReport report{.all = result.all, .seconds = result.seconds};
    const std::int64_t finished = result.all.wins + result.all.losses;
    std::int64_t alive = finished;
    for (const std::int64_t lost : result.lossesByFloor) {
        alive -= lost;
        report.survival.push_back(mean(alive, finished));
    }
    return report;
}

namespace {

SimulationReport reportOf(const spire::Content& content, const sim::Result& result) {
    SimulationReport report = services::reportOf(result);
    for (const spire::Index handler : result.cutHandlers) {
        report.chainCutIds.push_back(content.handlers[handler].label.id);
    }
    return report;
}

} // namespace

Playground::Playground(const content::Tables& tables, const SimulationRequest& request)
    : Playground(spire::compile(tables), request) {}

Playground::Playground(std::shared_ptr<const spire::Content> compiled, const SimulationRequest& request)
    : content(std::move(compiled)), pairings(matchingPairings(*content, request.classId, request.factionId)) {
    if (request.batch.difficulty > std::ssize(content->difficulties)) {
        fail("there is no difficulty tier {}; the hardest is {}", request.batch.difficulty,
             content->difficulties.size());
    }
}

SimulationReport simulate(const content::Tables& tables, const SimulationRequest& request,
                          sim::Progress& progress) {
    if (!request.scenarioFile.empty()) {
        const spire::Scenario scenario =
            spire::readScenario(readFile(request.scenarioFile), request.scenarioFile, tables);
        return reportOf(*scenario.content, sim::simulateFights(scenario, request.batch, progress));
    }
    const Playground ground(tables, request);
    return reportOf(ground, sim::simulateRuns(*ground.content, ground.pairings, request.batch, progress));
}

SimulationReport reportOf(const Playground& ground, const sim::Result& result) {
    const auto& [content, pairings] = ground;
    SimulationReport report = reportOf(*content, result);
    for (std::size_t i = 0; i < pairings.size(); ++i) {
        const spire::Pairing& pairing = content->pairings[pairings[i]];
        report.combos.push_back({content->classes[pairing.classId].label.id,
                                 content->factions[pairing.factionId].label.id, result.byPairing[i]});
    }
    return report;
}

Json toJson(const SimulationReport& report) {
    const sim::Totals& all = report.all;
    if (!report.tables.empty()) {
        Json matches{{"runs", all.runs},
                     {"draws", all.stalled()},
                     {"meanCycles", mean(all.floors, all.runs)},
                     {"seconds", report.seconds},
                     {"signature", fmt::format("{:016x}", all.signature)}};
        for (const auto& [name, table] : report.tables) {
            matches[name] = toJson(table);
        }
        return matches;
    }
    Json combos = Json::array();
    for (const Combo& combo : report.combos) {
        combos.push_back({{"classId", combo.classId},
                          {"factionId", combo.factionId},
                          {"runs", combo.totals.runs},
                          {"wins", combo.totals.wins},
                          {"winRate", combo.totals.winRate().value}});
    }
    return {{"runs", all.runs},
            {"wins", all.wins},
            {"losses", all.losses},
            {"stalled", all.stalled()},
            {"winRate", all.winRate().value},
            {"winRateLow", all.winRate().low},
            {"winRateHigh", all.winRate().high},
            {"decisions", all.decisions},
            {"searchDecisions", all.imagined},
            {"meanHpLost", mean(all.hpLost, all.runs)},
            {"meanTurns", mean(all.turns, all.runs)},
            {"meanFloor", mean(all.floors, all.runs)},
            {"chainCuts", all.chainCuts},
            {"chainCutIds", report.chainCutIds},
            {"survival", report.survival},
            {"seconds", report.seconds},
            {"signature", fmt::format("{:016x}", all.signature)},
            {"combos", std::move(combos)}};
}

} // namespace es::services
