#include "trying/live_balance.hpp"

namespace es::designer {

LiveBalance::LiveBalance(Draft& draft) : draft_(draft) {
    request_.batch.threads = std::max(QThread::idealThreadCount() - 1, 1);
    connect(&draft, &Draft::rowsChanged, this, [this] { stop(tr("Playing…")); });
    connect(&draft, &Draft::reviewed, this, &LiveBalance::begin);
}

void LiveBalance::setMode(services::Mode mode) {
    if (std::exchange(mode_, mode) != mode) {
        begin();
    }
}

void LiveBalance::setUp(spire::PolicyKind policy, bool allHeroes) {
    request_.batch.policy = policy;
    allHeroes_ = allHeroes;
    begin();
}

void LiveBalance::countViewer(int change) {
    viewers_ += change;
    playRound();
}

void LiveBalance::stop(const QString& note) {
    std::exchange(progress_, std::make_shared<sim::Progress>())->cancelled = true;
    begun_ = playing_ = false;
    rounds_.clear();
    note_ = note;
    Q_EMIT changed();
}

void LiveBalance::begin() {
    if (mode_ == services::Mode::Galaxy) {
        stop(tr("Every match has one winner, so there is no win rate to move. Simulation › Galaxy shows what "
                "an edit does to match length, seats and difficulties."));
        return;
    }
    const services::Review& review = draft_.review();
    content::RowChanges changes;
    std::ranges::copy_if(
        review.unpublished, std::back_inserter(changes), [&](const content::RowChange& change) {
            return change.table != spire::kScenarios && services::modeOfTable(change.table) == mode_;
        });
    if (changes.empty()) {
        stop(tr(
            "After an edit, bots play the draft and the live version on the same seeds. The change in their "
            "win rate shows here."));
        return;
    }
    if (!review.playable || !draft_.reviewer().published()) {
        stop(review.playable ? tr("The live version cannot be played.")
                             : tr("The draft can be played once its problems are fixed."));
        return;
    }
    if (mode_ == services::Mode::Abyss && (!review.abyss || !draft_.reviewer().publishedAbyss())) {
        stop(tr("There is nothing to compare: one of the two has no Abyss."));
        return;
    }
    stop(tr("Playing…"));
    if (!draft_.reviewer().current()) {
        return;
    }
    const services::SimulationRequest concerned =
        allHeroes_ ? services::SimulationRequest() : services::heroesConcerned(changes);
    request_ = {request_.batch, concerned.classId, concerned.factionId};
    begun_ = true;
    playRound();
}

void LiveBalance::playRound() {
    if (!begun_ || playing_ || viewers_ == 0 ||
        (!rounds_.empty() && rounds_.back().runs >= services::Trial::kMostRuns)) {
        return;
    }
    playing_ = true;
    const auto job =
        [trial = trial_, progress = progress_, first = rounds_.empty(), request = request_,
         abyss = mode_ == services::Mode::Abyss,
         published =
             services::Compiled{{}, draft_.reviewer().published(), draft_.reviewer().publishedAbyss()},
         draft = services::Compiled(draft_.review())] {
            if (first && !progress->cancelled) {
                abyss ? trial->begin(published.abyss, draft.abyss, request)
                      : trial->begin(published.playable, draft.playable, request);
            }
            return progress->cancelled ? sim::Paired() : trial->next(*progress);
        };
    const auto done = [this, progress = progress_](const sim::Paired& total) {
        if (progress == progress_) {
            playing_ = false;
            rounds_.push_back(total);
            Q_EMIT changed();
            playRound();
        }
    };
    worker_.post(this, job, done, [this, progress = progress_](const QString& cause) {
        if (progress == progress_) {
            stop(tr("There is nothing to compare: %1.").arg(cause));
        }
    });
}

} // namespace es::designer
