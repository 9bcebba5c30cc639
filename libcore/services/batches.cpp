#include "services/batches.hpp"

#include "services/abyss/descent_reports.hpp"
#include "services/galaxy/match_reports.hpp"

namespace es::services {

std::span<const std::string_view> reportsOf(Mode mode) {
    switch (mode) {
    case Mode::Abyss: return kDescentReports;
    case Mode::Galaxy: return kMatchReports;
    default: return kBatchReports;
    }
}

SimulationReport playBatch(const content::Tables& tables, const SimulationRequest& request,
                           sim::Progress& progress) {
    if (request.mode == Mode::Abyss) {
        const sim::Party party = partyOf(tables, request.classId);
        return reportOf(party, playDescents(party, request.batch, progress));
    }
    if (request.mode == Mode::Galaxy) {
        const sim::Contest contest = contestOf(tables, request);
        return reportOf(contest, playMatches(contest, request.batch, progress));
    }
    return simulate(tables, request, progress);
}

Table playReport(const content::Tables& tables, const SimulationRequest& request, std::string_view name,
                 sim::Progress& progress) {
    if (request.mode == Mode::Abyss) {
        const sim::Party party = partyOf(tables, request.classId);
        return reportFrom(party, playDescents(party, request.batch, progress), name);
    }
    if (request.mode == Mode::Galaxy) {
        return playBatch(tables, request, progress)
            .tables.at(std::ranges::find(kMatchReports, name) - kMatchReports.begin())
            .second;
    }
    return batchReport(tables, request, name, progress);
}

} // namespace es::services
