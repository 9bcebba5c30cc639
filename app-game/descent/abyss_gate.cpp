#include "descent/abyss_gate.hpp"

#include "abyss/text.hpp"
#include "lobby/seed.hpp"

namespace es::game {

using services::DescentSession;

AbyssGate::AbyssGate(services::StoreWorker& store, Errands& errands)
    : errands_(errands), play_(store), hud_(play_) {
    connect(&play_, &DescentPlay::notice, this, &AbyssGate::notice);
    connect(&play_, &DescentPlay::activeChanged, this, [this] {
        if (!play_.active()) {
            refresh();
        }
    });
}

void AbyssGate::refresh(std::function<void()> shown) {
    constexpr int kRecords = 5;
    errands_.run(
        [](store::Database& db) {
            return std::tuple(services::abyssOnOffer(db), store::listOpenDescents(db),
                              store::listBestDescents(db, kRecords));
        },
        [this, shown = std::move(shown)](const auto& stored) {
            const auto& [content, open, best] = stored;
            content_ = content;
            const auto nameOf = [&](const store::SavedDescent& descent) {
                const std::optional<int> row = findRow(content->classes, descent.classId);
                return qt(row ? content->classes[*row].label.name : descent.classId);
            };
            QList<DelverView> delvers;
            std::ranges::transform(content->classes, std::back_inserter(delvers), delverOf);
            classes_.assign(delvers);
            QList<OptionView> lines;
            for (const store::SavedDescent& descent : best) {
                lines.append({.label = tr("Depth %1").arg(descent.depth),
                              .detail = tr("%1 · level %2 · %3")
                                            .arg(nameOf(descent), QString::number(descent.level),
                                                 clockText(descent.seconds)),
                              .icon = qt(descent.outcome)});
            }
            records_.assign(lines);
            openId_ = open.empty() ? "" : open.front().id;
            unfinished_ = open.empty() ? ""
                                       : tr("%1 · depth %2 · level %3")
                                             .arg(nameOf(open.front()), QString::number(open.front().depth),
                                                  QString::number(open.front().level));
            choose(chosen_);
            if (shown) {
                shown();
            }
        });
}

void AbyssGate::choose(int place) {
    chosen_ = std::clamp(place, 0, classes_.rowCount() - 1);
    delver_ = delverOf(content_->classes[chosen_]);
    QList<OptionView> lines;
    for (const auto& [title, text] : lessonsOf(content_->classes[chosen_])) {
        lines.append({.label = qt(title), .detail = qt(text)});
    }
    if (openId_.empty()) {
        lines.append({.label = tr("Dodge"),
                      .detail = tr("Nothing hurts you as you roll. Roll through a red warning, and your next "
                                   "hit is a sure critical.")});
        lines.append({.label = tr("The way down"),
                      .detail = tr("Find each depth's stair. A wall with golden cracks hides a relic. Kill "
                                   "the boss of depth %1 to win.")
                                    .arg(content_->lastDepth)});
    }
    lessons_.assign(lines);
    Q_EMIT changed();
}

void AbyssGate::begin(const QString& seed) {
    if (!errands_.busy()) {
        errands_.run([seed, id = content_->classes[chosen_].label.id, open = openId_](
                         store::Database& db) { return DescentSession::begin(db, id, seedFrom(seed), open); },
                     [this](DescentSession session) { play_.open(std::move(session)); },
                     // The page then shows what stands in the way.
                     [this] { refresh(); });
    }
}

void AbyssGate::resume() {
    if (!errands_.busy()) {
        errands_.run([id = openId_](store::Database& db) { return DescentSession::resume(db, id); },
                     [this](DescentSession session) { play_.open(std::move(session)); });
    }
}

} // namespace es::game
