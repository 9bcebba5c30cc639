#include "lobby/run_view.hpp"

#include "services/heroes.hpp"

#include <QDateTime>
#include <QLocale>

namespace es::game {

RunView runViewOf(const spire::Content& content, const store::SavedRun& run) {
    return {.runId = qt(run.id),
            .hero = qt(run.heroName),
            .title = qt(services::heroTitle(content, {.classId = run.classId, .factionId = run.factionId})),
            .portrait = qt(run.portrait),
            .colour = QColor(qt(run.colour)),
            .outcome = qt(run.progress.outcome),
            .verdict = qt(services::verdictText(run)),
            .summary = qt(run.progress.summary),
            .date = QLocale().toString(
                QDateTime::fromString(qt(run.updated), Qt::ISODate).toLocalTime().date(), "d MMM yyyy"),
            .watchable = run.hasReplay};
}

} // namespace es::game
