#include "lobby/invitation.hpp"

#include "services/heroes.hpp"
#include "services/session.hpp"
#include "services/share_code.hpp"

namespace es::game {

void Invitation::show(const spire::Content& content, const store::Hero& hero, int tier, const QString& seed) {
    figure_ = figureOf(services::heroLook(content, hero));
    heading_ = qt(services::heroTitle(content, hero));
    setup_ = tr("Tier %1 · Seed %2").arg(QString::number(tier), seed);
    rules_ = qt(difficultyText(content, std::span(content.difficulties).first(tier)));
    valid_ = true;
    Q_EMIT changed();
}

void Invitation::refuse(const QString& remark) {
    valid_ = begun_ = false;
    figure_ = {};
    heading_ = setup_ = rules_ = {};
    remark_ = remark;
    Q_EMIT changed();
}

void Invitation::showDaily() {
    refuse({});
    errands_.run([](store::Database& db) { return services::previewDaily(db, services::today()); },
                 [this](const services::DailyPreview& daily) {
                     begun_ = daily.open;
                     remark_ =
                         daily.tries == 0
                             ? tr("You have not tried it yet.")
                             : tr("Tries today: %1 · Best score: %2").arg(daily.tries).arg(daily.bestScore);
                     show(*daily.content, daily.hero, daily.difficulty, qt(daily.seed));
                 });
}

void Invitation::showCode(const QString& code) {
    store_.post(
        this,
        [code = code.trimmed().toStdString()](store::Database& db) {
            return code.empty() ? std::nullopt : std::optional(services::readShareCode(db, code));
        },
        [this](const std::optional<services::SharedSetup>& shared) {
            refuse(!shared || shared->sameContent
                       ? QString()
                       : tr("It was played with other content than you have, so the run will differ."));
            if (shared) {
                show(*shared->content,
                     services::completedHero({.classId = shared->classId, .factionId = shared->factionId},
                                             shared->seed),
                     shared->difficulty, QString::number(shared->seed));
            }
        },
        [this](const QString& cause) { refuse(Errands::sentence(cause)); });
}

} // namespace es::game
