#include "lobby/roster.hpp"

#include "services/heroes.hpp"
#include "services/session.hpp"

namespace es::game {
namespace {

/// The list is for going on, and the history has the rest.
constexpr int kRunsShown = 20;

} // namespace

void Roster::show(std::shared_ptr<const spire::Content> content, std::vector<store::HeroRecord> records,
                  const std::vector<store::SavedRun>& saves, const std::string& wanted) {
    std::map<std::string, const store::SavedRun*> newest;
    for (const store::SavedRun& save : saves) {
        newest.emplace(save.heroId, &save);
    }
    content_ = std::move(content);
    records_ = std::move(records);
    std::erase_if(records_, [&](const store::HeroRecord& record) {
        return record.dailyOnly && !newest.contains(record.hero.id);
    });
    views_.clear();
    int selected = 0;
    for (const store::HeroRecord& record : records_) {
        const store::Hero& hero = record.hero;
        selected = hero.id == wanted ? static_cast<int>(views_.size()) : selected;
        views_.append({qt(hero.name), qt(services::heroTitle(*content_, hero)),
                       qt(services::recordText(record)), qt(hero.portrait),
                       figureOf(services::heroLook(*content_, hero)),
                       newest.contains(hero.id) ? runViewOf(*content_, *newest[hero.id]) : RunView()});
    }
    heroes_.assign(views_);
    if (!records_.empty()) {
        select(selected);
    }
}

void Roster::select(int index) {
    const store::HeroRecord& record = records_.at(index);
    selected_ = index;
    chosen_ = views_[index];
    hasTutorial_ = services::hasTutorial(*content_, record.hero);
    hardestTier_ = std::min(record.unlockedTier, static_cast<int>(content_->difficulties.size()));
    setTier(hardestTier_);
    store_.post(
        this, [id = record.hero.id](store::Database& db) { return store::listRunsOfHero(db, id); },
        [this](const std::vector<store::SavedRun>& runs) {
            QList<RunView> open;
            QList<RunView> finished;
            for (const store::SavedRun& run : runs) {
                if (run.progress.outcome == "open") {
                    open.append(runViewOf(*content_, run));
                } else if (finished.size() < kRunsShown) {
                    finished.append(runViewOf(*content_, run));
                }
            }
            runs_.assign(open + finished);
        },
        [this](const QString& cause) { Q_EMIT notice(Errands::sentence(cause)); });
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
