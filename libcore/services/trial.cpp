#include "services/trial.hpp"

#include "spire/scenario/stored.hpp"

#include <set>

namespace es::services {
namespace {

constexpr std::int64_t kFirstRound = 75;
constexpr std::int64_t kFirstDescents = 4;
/// Of the first.
constexpr std::int64_t kLongestRound = 8;
/// The figure is looked at after each of some 40 rounds. This wide, the interval holds in all of them 95% of
/// the time.
constexpr double kDeviations = 2.9;

/// The one row of `table` that every change is to, or to the cards and relics of; empty if there is none.
std::string ownerOf(const content::RowChanges& changes, std::string_view table, const std::string& key) {
    std::set<Json> owners;
    for (const content::RowChange& change : changes) {
        for (const Json* row : {&change.before, &change.after}) {
            if (!row->is_null() && change.table != spire::kScenarios) {
                const bool owned = change.table == "cards" || change.table == "relics";
                owners.insert(change.table == table ? Json(change.id)
                                                    : (owned ? content::memberOf(*row, key) : Json()));
            }
        }
    }
    return owners.size() == 1 && owners.begin()->is_string() ? owners.begin()->get<std::string>() : "";
}

} // namespace

SimulationRequest heroesConcerned(const content::RowChanges& changes) {
    return {.classId = ownerOf(changes, "classes", "classId") + ownerOf(changes, "abyss_classes", ""),
            .factionId = ownerOf(changes, "factions", "factionId")};
}

void Trial::begin(std::shared_ptr<const spire::Content> published,
                  std::shared_ptr<const spire::Content> draft, const SimulationRequest& request) {
    const Rivals rivals({std::move(published), {}}, {std::move(draft), request});
    restart(
        [rivals](const sim::Batch& batch, sim::Progress& progress, sim::KnownWins baseWins) {
            const auto& [base, changed] = rivals;
            return sim::compare({*base.content, base.pairings}, {*changed.content, changed.pairings}, batch,
                                progress, baseWins);
        },
        rivals.base.content, rivals.base.pairings, request.batch, kFirstRound);
}

void Trial::begin(std::shared_ptr<const abyss::Content> published,
                  std::shared_ptr<const abyss::Content> draft, const SimulationRequest& request) {
    const auto [base, changed] =
        rivalParties(std::move(published), partyOf(std::move(draft), request.classId));
    restart(
        [base, changed](const sim::Batch& batch, sim::Progress& progress, sim::KnownWins baseWins) {
            return sim::compareDescents(base, changed, batch, progress, baseWins);
        },
        base.content, base.classes, request.batch, kFirstDescents);
}

void Trial::restart(Round round, std::shared_ptr<const void> base, std::vector<int> heroes,
                    const sim::Batch& batch, std::int64_t firstRound) {
    if (base != base_ || heroes != heroes_ || batch.policy != batch_.policy) {
        baseWins_.clear();
    }
    round_ = std::move(round);
    base_ = std::move(base);
    heroes_ = std::move(heroes);
    firstRound_ = firstRound;
    batch_ = {.policy = batch.policy, .threads = batch.threads};
    total_ = {.deviations = kDeviations};
}

sim::Paired Trial::next(sim::Progress& progress) {
    // Whole turns round the pairs, so that run i has the same hero however the rounds are cut.
    const auto pairs = std::ssize(heroes_);
    batch_.runs =
        (std::clamp(total_.runs / 2, firstRound_, kLongestRound * firstRound_) + pairs - 1) / pairs * pairs;
    batch_.seed = 1 + static_cast<std::uint64_t>(total_.runs);
    baseWins_.resize(std::max(std::ssize(baseWins_), total_.runs + batch_.runs));
    for (const sim::Paired& pair : round_(batch_, progress, std::span(baseWins_).subspan(total_.runs))) {
        total_ += pair;
    }
    return total_;
}

} // namespace es::services
