#include "roster.hpp"

#include "services/heroes.hpp"
#include "services/session.hpp"

namespace es::game {
namespace {

/// The list is for looking back, and `echospire heroes` has the rest.
constexpr std::size_t kRunsShown = 50;

OptionView optionOf(const spire::Content& content, const store::Hero& hero) {
    return {.label = qt(hero.name),
            .detail = qt(services::heroTitle(content, hero)),
            .icon = qt(hero.portrait),
            .open = true};
}

OptionView optionOf(const store::SavedRun& run) {
    const std::string& outcome = run.progress.outcome;
    return {.label = qt(services::verdictText(run)),
            .detail = qt(fmt::format("{:.10} · {} · seed {}", run.updated, run.progress.summary, run.seed)),
            .icon = outcome == "victory" ? "laurel-crown"
                                         : (outcome == "defeat" ? "broken-skull" : "backward-time")};
}

} // namespace

void Roster::show(std::shared_ptr<const spire::Content> content, std::vector<store::HeroRecord> records) {
    content_ = std::move(content);
    records_ = std::move(records);
    QList<OptionView> options;
    for (const store::HeroRecord& record : records_) {
        options.append(optionOf(*content_, record.hero));
    }
    heroes_.assign(options);
    if (!records_.empty()) {
        select(0);
    }
}

void Roster::select(int index) {
    const store::HeroRecord& record = records_.at(index);
    selected_ = index;
    openRunId_.clear();
    chosen_ = optionOf(*content_, record.hero);
    colour_ = QColor(qt(record.hero.colour));
    record_ = qt(services::recordText(record));
    hasTutorial_ = services::hasTutorial(*content_, record.hero);
    hardestTier_ = std::min(record.unlockedTier, static_cast<int>(content_->difficulties.size()));
    setTier(hardestTier_);
    store_.post(
        this, [id = record.hero.id](store::Database& db) { return store::listRunsOfHero(db, id); },
        [this](const std::vector<store::SavedRun>& runs) {
            QList<OptionView> options;
            for (const store::SavedRun& run : std::span(runs).first(std::min(runs.size(), kRunsShown))) {
                options.append(optionOf(run));
            }
            history_.assign(options);
            const auto open = std::ranges::find(
                runs, "open", [](const store::SavedRun& run) { return run.progress.outcome; });
            openRunId_ = open == runs.end() ? "" : open->id;
            Q_EMIT changed();
        },
        [this](const QString& cause) { Q_EMIT failed(cause); });
}

void Roster::setTier(int tier) {
    tier_ = std::clamp(tier, 0, hardestTier_);
    if (tier_ == 0) {
        tierName_ = tr("Tier 0");
        tierText_ = hardestTier_ > 0 || content_->difficulties.empty() ? tr("The climb as it is.")
                                                                       : tr("Win a run to unlock tier 1.");
    } else {
        const spire::DifficultyDef& def = content_->difficulties[tier_ - 1];
        tierName_ = tr("Tier %1: %2").arg(QString::number(tier_), qt(def.label.name));
        tierText_ =
            qt(difficultyText(*content_, {&def, 1})) + (tier_ > 1 ? tr(" All lower tiers apply too.") : "");
    }
    Q_EMIT changed();
}

} // namespace es::game
