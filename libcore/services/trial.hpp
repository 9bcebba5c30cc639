// Plays the draft against the published version in growing rounds, for a figure that sharpens as one watches.
#pragma once

#include "content/diff.hpp"
#include "services/abyss/descent_reports.hpp"

namespace es::services {

/// The class and the faction that all of `changes` belong to, where there is one.
SimulationRequest heroesConcerned(const content::RowChanges& changes);

/// It remembers how the published version's runs ended, so a trial after the first plays only the draft.
class Trial {
public:
    static constexpr std::int64_t kMostRuns = 20'000;

    /// `request` gives the heroes, the bot and the threads. Throws as Rivals does.
    void begin(std::shared_ptr<const spire::Content> published, std::shared_ptr<const spire::Content> draft,
               const SimulationRequest& request);
    /// The same for the Abyss.
    void begin(std::shared_ptr<const abyss::Content> published, std::shared_ptr<const abyss::Content> draft,
               const SimulationRequest& request);
    /// Plays the next round, and returns all runs so far. After a cancelled round the trial must begin anew.
    sim::Paired next(sim::Progress& progress);

private:
    using Round = std::function<std::vector<sim::Paired>(const sim::Batch&, sim::Progress&, sim::KnownWins)>;

    /// `base` and `heroes` tell whether the runs that it remembers are still of use.
    void restart(Round round, std::shared_ptr<const void> base, std::vector<int> heroes,
                 const sim::Batch& batch, std::int64_t firstRound);

    Round round_;
    std::shared_ptr<const void> base_;
    std::vector<int> heroes_;
    std::int64_t firstRound_ = 0;
    sim::Batch batch_;
    sim::Paired total_;
    std::vector<std::optional<bool>> baseWins_;
};

} // namespace es::services
