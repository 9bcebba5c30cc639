// The simulations of the designer's dashboard, in a form that can be kept and shown again.
#pragma once

#include "services/table.hpp"
#include "services/tuner.hpp"

namespace es::store {
class Database;
}

namespace es::services {

enum class StudyKind : std::uint8_t { Overview, Power, Difficulty, Comparison, Tuning, Loops, Abyss, Galaxy };

struct StudyRequest {
    StudyKind kind = StudyKind::Overview;
    std::string snapshot = "draft";
    SimulationRequest simulation;
    std::string against; ///< For a comparison: the other version. The Abyss may have one.
    bool relics = false; ///< For power: in place of cards.
    // For a tuning, as in TuneRequest.
    std::vector<TunedField> fields;
    double target = 0;
    std::string encounterId;
    std::string redis; ///< For an overview: where its workers are. Empty plays it here.
};

struct Study {
    StudyRequest request; ///< Of one that was kept: without the tuner's part.
    std::string hash;     ///< Of the content that was played.
    std::string title;
    std::string summary;
    /// Named as the reports of `simulate` are, or "power", "changes" or "loops". A column "example" holds the
    /// number of a run that shows its row.
    std::map<std::string, Table> tables;
    content::RowChanges patch; ///< Of a tuning that met its target.
};

/// The content that a request names.
struct Subjects {
    content::Tables played;
    content::Tables against;
};
Subjects loadSubjects(store::Database& db, const StudyRequest& request);

/// What `progress` will count up to; 0 when that is not known.
std::int64_t workOf(const StudyRequest& request, const content::Tables& tables);

/// Blocks until it is done or cancelled, and then gives what it has.
Study study(const StudyRequest& request, const Subjects& subjects, sim::Progress& progress);

std::int64_t keepStudy(store::Database& db, const Study& study);
Study loadStudy(store::Database& db, std::int64_t id);

} // namespace es::services
