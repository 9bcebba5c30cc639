// Searches for values of numeric fields that bring a win rate, or the HP lost in an encounter, to a target.
#pragma once

#include "content/diff.hpp"
#include "services/simulation.hpp"

namespace es::services {

struct TunedField {
    std::string table;
    std::string id;
    Json::json_pointer path;
    int low = 0;
    int high = 0;
};

/// Reads "enemies/ogre/hp=50..400": a table, a row, the keys and places that lead to a number, and its range.
/// Those may also be written as in a diff: "enemies/ogre/intentPattern[0].effects[0].params.baseDamage=1..9".
TunedField parseTunedField(const std::string& text);

struct TuneRequest {
    SimulationRequest simulation; ///< The batch of each try.
    std::vector<TunedField> fields;
    double target = 0; ///< A win rate from 0 to 1 or, with an encounter, mean HP lost.
    std::string encounterId;
};

struct Tuning {
    double before = 0;
    double found = 0;     ///< On the seeds of the search.
    double confirmed = 0; ///< On the seeds after those.
    double margin = 0;    ///< Of `confirmed`, at 95%.
    /// The target lies between what the ends of the ranges give. If not, the patch is the nearer end.
    bool withinReach = false;
    /// It is within reach, and `confirmed` is as near to it as chance and whole numbers allow.
    bool met = false;
    int tries = 0;
    content::RowChanges patch;
};

/// A line each for the target, and for the figure before, in the search and on fresh seeds.
std::string summaryOf(const Tuning& tuning, const TuneRequest& request);
/// Why it is not `met`.
std::string_view shortfallOf(const Tuning& tuning);

/// All fields move together, each in the direction that helps, in proportion to the room that it has.
Tuning tune(const content::Tables& tables, const TuneRequest& request, sim::Progress& progress);

} // namespace es::services
