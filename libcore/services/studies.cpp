#include "services/studies.hpp"

#include "base/text.hpp"
#include "services/abyss/descent_reports.hpp"
#include "services/batches.hpp"
#include "services/cluster/distribution.hpp"
#include "services/publishing.hpp"
#include "services/reports.hpp"
#include "sim/loops.hpp"
#include "store/batches.hpp"

#include <QString>

namespace es::content {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RowChange, table, id, before, after)
}

namespace es::services {
namespace {

constexpr auto kKindNames = std::to_array<std::string_view>(
    {"Overview", "Power", "Difficulty", "Comparison", "Tuning", "Loops", "Abyss", "Galaxy"});

std::string versionName(const std::string& snapshot) {
    return snapshot == "draft" ? "the draft" : "version " + snapshot;
}

std::string titleOf(const StudyRequest& request) {
    const sim::Batch& batch = request.simulation.batch;
    const bool loops = request.kind == StudyKind::Loops;
    const std::string kind(request.kind == StudyKind::Power ? (request.relics ? "Relic power" : "Card power")
                                                            : kKindNames[spire::ordinal(request.kind)]);
    const std::string against = request.against.empty() ? "" : " with " + versionName(request.against);
    return join(
        std::array{fmt::format("{} of {}{}", kind, versionName(request.snapshot), against),
                   request.kind == StudyKind::Galaxy
                       ? fmt::format("{} matches", batch.runs)
                       : counted(batch.runs, loops ? "set" : fmt::format("{} run", termOf(batch.policy).id)),
                   request.simulation.sizeId, join(request.simulation.aiIds, " and "),
                   request.simulation.classId, request.simulation.factionId,
                   batch.difficulty > 0 ? fmt::format("tier {}", batch.difficulty) : ""},
        ", ");
}

void addExamples(Table& table, const std::function<Json(std::size_t)>& exampleOf) {
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        table.rows[row].push_back(exampleOf(row));
    }
    table.columns.emplace_back("example");
}

std::string headlineOf(const sim::Totals& all, std::string_view floor) {
    return fmt::format("{:.1f}% of {} won (95% interval {:.1f}% to {:.1f}%). Mean {} {:.1f}.{}",
                       100 * all.winRate().value, counted(all.wins + all.losses, "run"),
                       100 * all.winRate().low, 100 * all.winRate().high, floor, mean(all.floors, all.runs),
                       all.stalled() > 0 ? fmt::format(" {} more stalled.", all.stalled()) : "");
}

void overview(Study& study, const content::Tables& tables, sim::Progress& progress) {
    const Playground ground(tables, study.request.simulation);
    const sim::Breakdown counts =
        study.request.redis.empty()
            ? sim::breakDown(*ground.content, ground.pairings, study.request.simulation.batch, progress)
            : distribute(*net::redisQueue(study.request.redis), {tables, study.request.simulation, true},
                         progress);
    for (const std::string_view name : kBatchReports) {
        if (name != "tiers") {
            study.tables.emplace(name, reportFrom(ground, counts, name));
        }
    }
    const auto first = [](const sim::FirstRuns& runs, int place) {
        return runs.contains(place) ? Json(runs.at(place)) : Json();
    };
    Table& floors = study.tables["floors"];
    Table& encounters = study.tables["encounters"];
    addExamples(floors,
                [&](std::size_t row) { return first(counts.firstDeathOnFloor, floors.at(row, "floor")); });
    addExamples(encounters, [&](std::size_t row) {
        const std::string id = encounters.at(row, "encounterId");
        return first(counts.firstDeathInEncounter, spire::findRow(ground.content->encounters, id).value());
    });
    // The report is sorted by id, and so are the pairings that the runs go round.
    addExamples(study.tables["pairs"], [](std::size_t row) { return row; });
    study.summary = headlineOf(counts.result.all, "floor");
}

void descents(Study& study, const Subjects& subjects, sim::Progress& progress) {
    const SimulationRequest& request = study.request.simulation;
    const sim::Party party = partyOf(subjects.played, request.classId);
    std::vector<std::optional<bool>> wins(study.request.against.empty() ? 0 : request.batch.runs);
    const sim::DescentCounts counts = playDescents(party, request.batch, progress, wins);
    for (const std::string_view name : kDescentReports) {
        study.tables.emplace(name, reportFrom(party, counts, name));
    }
    study.summary = headlineOf(counts.result.all, "depth");
    if (!study.request.against.empty() && !progress.cancelled) {
        Comparison comparison = compareParty(subjects.against, party, request.batch, progress, wins);
        study.summary += " " + services::summaryOf(comparison.all);
        study.tables["changes"] = std::move(comparison.pairs);
    }
}

void matches(Study& study, const content::Tables& tables, sim::Progress& progress) {
    SimulationRequest request = study.request.simulation;
    request.mode = Mode::Galaxy;
    const SimulationReport report = playBatch(tables, request, progress);
    study.tables.insert_range(report.tables);
    study.summary =
        fmt::format("Matches last {:.1f} cycles on average. Of {}, {} ended in a draw.",
                    mean(report.all.floors, report.all.runs), report.all.runs, report.all.stalled());
}

void power(Study& study, const content::Tables& tables, sim::Progress& progress) {
    const StudyRequest& request = study.request;
    const Table& ranking = study.tables["power"] = powerRanking(
        tables, request.simulation, request.relics ? spire::Ware::Relic : spire::Ware::Card, {}, progress);
    const auto judged = [&](std::string_view verdict) {
        return std::ranges::count_if(ranking.rows, [&](const auto& row) { return row.back() == verdict; });
    };
    study.summary =
        fmt::format("Of {}, starting with one is clearly better for {} and clearly worse for {}. Chance "
                    "alone puts one in 40 on each side.",
                    counted(std::ssize(ranking.rows), request.relics ? "relic" : "card"), judged("better"),
                    judged("worse"));
}

void difficulty(Study& study, const content::Tables& tables, sim::Progress& progress) {
    const Table& tiers = study.tables["tiers"] =
        batchReport(tables, study.request.simulation, "tiers", progress);
    if (const std::size_t count = tiers.rows.size(); count > 0) {
        study.summary =
            fmt::format("{} won at tier 0, and {} at tier {}.", textCell("rate", tiers.at(0, "winRate")),
                        textCell("rate", tiers.at(count - 1, "winRate")), count - 1);
    }
}

void tuning(Study& study, const content::Tables& tables, sim::Progress& progress) {
    const StudyRequest& asked = study.request;
    const TuneRequest request{asked.simulation, asked.fields, asked.target, asked.encounterId};
    const Tuning result = tune(tables, request, progress);
    study.summary =
        QString::fromStdString(summaryOf(result, request)).replace('\n', ". ").simplified().toStdString() +
        ".";
    study.summary += result.met ? "" : fmt::format(" {}.", shortfallOf(result));
    study.patch = result.met ? result.patch : content::RowChanges();
}

void loops(Study& study, const content::Tables& tables, sim::Progress& progress) {
    const sim::Batch& batch = study.request.simulation.batch;
    Table& found = study.tables["loops"] = {{"rows", "kind", "scenario"}};
    for (const sim::Loop& loop : sim::findLoops(tables, {batch.runs, batch.seed, batch.threads}, progress)) {
        found.rows.push_back({join(loop.ids, " "),
                              loop.cutChain ? "A cut chain of triggers" : "An endless turn", loop.scenario});
    }
    study.summary =
        found.rows.empty() ? "No loop was found." : counted(std::ssize(found.rows), "loop") + " found.";
}

} // namespace

Subjects loadSubjects(store::Database& db, const StudyRequest& request) {
    return {loadContent(db, request.snapshot),
            request.kind == StudyKind::Comparison || !request.against.empty()
                ? loadContent(db, request.against)
                : content::Tables()};
}

std::int64_t workOf(const StudyRequest& request, const content::Tables& tables) {
    const std::int64_t runs = request.simulation.batch.runs;
    switch (request.kind) {
    case StudyKind::Difficulty: return runs * (std::ssize(tables.rows("difficulty_tiers")) + 1);
    case StudyKind::Loops: return runs + std::ssize(tables.rows("cards")) + std::ssize(tables.rows("relics"));
    case StudyKind::Tuning: return 0;
    case StudyKind::Abyss: return runs * (request.against.empty() ? 1 : 2);
    default: return runs;
    }
}

Study study(const StudyRequest& request, const Subjects& subjects, sim::Progress& progress) {
    Study made{request, store::contentHash(subjects.played), titleOf(request)};
    switch (request.kind) {
    case StudyKind::Overview: overview(made, subjects.played, progress); break;
    case StudyKind::Power: power(made, subjects.played, progress); break;
    case StudyKind::Difficulty: difficulty(made, subjects.played, progress); break;
    case StudyKind::Tuning: tuning(made, subjects.played, progress); break;
    case StudyKind::Loops: loops(made, subjects.played, progress); break;
    case StudyKind::Abyss: descents(made, subjects, progress); break;
    case StudyKind::Galaxy: matches(made, subjects.played, progress); break;
    case StudyKind::Comparison: {
        Comparison comparison = compare(subjects.against, subjects.played, request.simulation, progress);
        made.summary = summaryOf(comparison.all);
        made.tables["changes"] = std::move(comparison.pairs);
    }
    }
    if (progress.cancelled) {
        made.title += ", stopped early";
        made.summary = "Stopped early. " + made.summary;
    }
    return made;
}

std::int64_t keepStudy(store::Database& db, const Study& study) {
    const StudyRequest& request = study.request;
    const sim::Batch& batch = request.simulation.batch;
    const Json data{{"kind", kKindNames[spire::ordinal(request.kind)]},
                    {"snapshot", request.snapshot},
                    {"against", request.against},
                    {"relics", request.relics},
                    {"classId", request.simulation.classId},
                    {"factionId", request.simulation.factionId},
                    {"runs", batch.runs},
                    {"seed", std::to_string(batch.seed)},
                    {"policy", termOf(batch.policy).id},
                    {"difficulty", batch.difficulty},
                    {"hash", study.hash},
                    {"title", study.title},
                    {"summary", study.summary},
                    {"tables", study.tables},
                    {"patch", study.patch}};
    return store::addBatch(db, study.title, data.dump());
}

Study loadStudy(store::Database& db, std::int64_t id) {
    // Not `parseJson`, which would turn a rate of 1.0 into a count.
    const Json data = Json::parse(store::loadBatch(db, id));
    const auto text = [&](const char* key) { return data.at(key).get<std::string>(); };
    const sim::Batch batch{.runs = data.at("runs"),
                           .seed = parseUnsigned(text("seed")).value(),
                           .policy = spire::parseTerm<spire::PolicyKind>(text("policy")).value(),
                           .difficulty = data.at("difficulty")};
    const auto kind =
        static_cast<StudyKind>(std::ranges::find(kKindNames, text("kind")) - kKindNames.begin());
    return {{kind,
             text("snapshot"),
             {batch, text("classId"), text("factionId")},
             text("against"),
             data.at("relics")},
            text("hash"),
            text("title"),
            text("summary"),
            data.at("tables").get<std::map<std::string, Table>>(),
            data.at("patch").get<content::RowChanges>()};
}

} // namespace es::services
