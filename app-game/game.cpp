#include "game.hpp"

#include "art/icon_set.hpp"
#include "base/text.hpp"
#include "services/heroes.hpp"

namespace es::game {
namespace {

using services::Session;

struct Stored {
    std::shared_ptr<const spire::Content> content;
    std::vector<store::HeroRecord> heroes;
    std::vector<store::SavedRun> saves;
};

Stored loadStored(store::Database& db) {
    return {services::contentForTutorials(db), store::listHeroes(db), store::listOpenRuns(db)};
}

} // namespace

template <class Job, class Done>
void Game::work(Job job, Done done) {
    const auto count = [this](int change) {
        jobs_ += change;
        Q_EMIT busyChanged();
    };
    count(1);
    store_.post(
        this, std::move(job),
        [count, done = std::move(done)](auto&& result) {
            done(std::forward<decltype(result)>(result));
            count(-1);
        },
        [this, count](const QString& cause) {
            complain(cause);
            count(-1);
        });
}

Game::Game(services::StoreWorker& store) : store_(store), play_(store), run_(play_), roster_(store) {
    connect(&play_, &Play::notice, this, &Game::notice);
    connect(&roster_, &Roster::failed, this, &Game::complain);
    go("menu");
}

QString Game::iconCredit() {
    return qt(art::kIconCredit);
}

void Game::go(const QString& page) {
    work(loadStored, [this, page](Stored stored) {
        savedRuns_ = std::move(stored.saves);
        QList<OptionView> options;
        for (const store::SavedRun& save : savedRuns_) {
            options.append({.label = tr("Continue %1").arg(qt(save.heroName)),
                            .detail = qt((save.kind == "run" ? "" : capitalised(save.kind) + " · ") +
                                         save.progress.summary),
                            .icon = "backward-time",
                            .open = true});
        }
        saves_.assign(options);
        maker_.setContent(stored.content);
        roster_.show(stored.content, std::move(stored.heroes));
        page_ = page == "heroes" && (roster_.empty() || tutorialsOnly()) ? "creation" : page;
        Q_EMIT pageChanged();
    });
}

void Game::createHero(const QString& name, bool tutorial) {
    const auto create = [hero = maker_.hero(name)](store::Database& db) {
        return services::createHero(db, *services::contentForTutorials(db), hero, 0).id;
    };
    if (tutorial) {
        open([create](store::Database& db) { return Session::beginTutorial(db, create(db)); });
    } else if (!busy()) {
        work(create, [this](const std::string& /*id*/) { go("heroes"); });
    }
}

void Game::begin(const QString& seed) {
    const std::optional<std::uint64_t> number =
        seed.trimmed().isEmpty() ? freshSeed() : parseUnsigned(seed.trimmed().toStdString());
    if (!number) {
        Q_EMIT notice(tr("A seed is a whole number from 0 to %1.").arg(UINT64_MAX));
        return;
    }
    open([id = roster_.selectedId(), seed = *number, tier = roster_.tier()](store::Database& db) {
        return Session::begin(db, id, seed, tier);
    });
}

void Game::beginTutorial() {
    open([id = roster_.selectedId()](store::Database& db) { return Session::beginTutorial(db, id); });
}

void Game::continueHero() {
    open([id = roster_.openRunId()](store::Database& db) { return Session::resume(db, id); });
}

void Game::beginDaily() {
    open([](store::Database& db) { return Session::beginDaily(db, services::today()); });
}

void Game::resume(int saveIndex) {
    open([id = savedRuns_.at(saveIndex).id](store::Database& db) { return Session::resume(db, id); });
}

void Game::open(std::function<Session(store::Database&)> job) {
    if (!busy()) {
        work(std::move(job), [this](Session session) { play_.open(std::move(session)); });
    }
}

void Game::leaveRun() {
    const bool finished =
        play_.run() != nullptr && play_.run()->outcome != spire::Outcome::Open && !tutorialsOnly();
    page_ = finished && !roster_.empty() ? "heroes" : "menu";
    Q_EMIT pageChanged();
    go(finished ? "heroes" : "menu");
    play_.close();
}

void Game::complain(const QString& cause) {
    Q_EMIT notice(qt(capitalised(cause.toStdString())) + ".");
}

} // namespace es::game
