#include "game.hpp"

#include "art/icon_set.hpp"
#include "base/text.hpp"

namespace es::game {
namespace {

template <class Def>
QList<OptionView> heroOptions(const spire::Content& content, const std::vector<Def>& defs) {
    QList<OptionView> options;
    for (const Def& def : defs) {
        const BadgeView rule = handlerBadgeOf(content, def.handler, 1, false);
        options.append({.label = qt(def.label.name),
                        .detail = rule.text.isEmpty() ? QString() : rule.name + ": " + rule.text,
                        .lore = qt(def.label.lore),
                        .icon = qt(def.label.icon),
                        .notes = rule.notes.section(kNoteEnd, 1),
                        .open = true});
    }
    return options;
}

} // namespace

Game::Game(services::StoreWorker& store) : store_(store), play_(store), run_(play_) {
    connect(&play_, &Play::notice, this, &Game::notice);
    refresh();
}

QString Game::iconCredit() {
    return qt(art::kIconCredit);
}

void Game::refresh() {
    const auto failed = [this](const QString& cause) { complain(cause); };
    store_.post(this, store::listOpenRuns, [this](auto saves) { showSaves(std::move(saves)); }, failed);
    store_.post(
        this, services::newestContent, [this](auto content) { showHeroes(std::move(content)); }, failed);
}

void Game::showSaves(std::vector<store::SavedRun> saves) {
    savedRuns_ = std::move(saves);
    QList<OptionView> options;
    for (const store::SavedRun& save : savedRuns_) {
        options.append({.label = tr("Continue %1").arg(qt(save.hero.name)),
                        .detail = qt(save.progress.summary),
                        .icon = "backward-time",
                        .open = true});
    }
    saves_.assign(options);
}

void Game::showHeroes(std::shared_ptr<const spire::Content> content) {
    content_ = std::move(content);
    classes_.assign(heroOptions(*content_, content_->classes));
    factions_.assign(heroOptions(*content_, content_->factions));
}

void Game::begin(const QString& name, int classIndex, int factionIndex, const QString& seed) {
    const std::optional<std::uint64_t> number =
        seed.trimmed().isEmpty() ? freshSeed() : parseUnsigned(seed.trimmed().toStdString());
    if (!number) {
        Q_EMIT notice(tr("A seed is a whole number from 0 to %1.").arg(UINT64_MAX));
    } else if (classIndex < classes_.rowCount() && factionIndex < factions_.rowCount()) {
        const store::Hero hero{name.toStdString(), content_->classes[classIndex].label.id,
                               content_->factions[factionIndex].label.id};
        open(
            [hero, seed = *number](store::Database& db) { return services::Session::begin(db, hero, seed); });
    }
}

void Game::resume(int saveIndex) {
    open([id = savedRuns_.at(saveIndex).id](store::Database& db) {
        return services::Session::resume(db, id);
    });
}

void Game::open(std::function<services::Session(store::Database&)> job) {
    if (busy_) {
        return;
    }
    setBusy(true);
    store_.post(
        this, std::move(job),
        [this](services::Session session) {
            setBusy(false);
            play_.open(std::move(session));
        },
        [this](const QString& cause) {
            setBusy(false);
            complain(cause);
        });
}

void Game::leaveRun() {
    showSaves({});
    play_.close();
    refresh();
}

void Game::setBusy(bool busy) {
    busy_ = busy;
    Q_EMIT busyChanged();
}

void Game::complain(const QString& cause) {
    Q_EMIT notice(qt(capitalised(cause.toStdString())) + ".");
}

} // namespace es::game
