#include "game.hpp"

#include "descent/descent_sound.hpp"
#include "lobby/seed.hpp"
#include "match/match_sound.hpp"
#include "run/soundtrack.hpp"
#include "services/heroes.hpp"
#include "spire/scenario/scenario.hpp"
#include "words.hpp"

#include <QClipboard>
#include <QGuiApplication>

namespace es::game {
namespace {

using services::Playback;
using services::Session;

struct Stored {
    std::shared_ptr<const spire::Content> content;
    std::vector<store::HeroRecord> heroes;
    std::vector<store::SavedRun> saves;
};

} // namespace

template <class Job>
void Game::open(Job job) {
    if (!busy()) {
        errands_.run(std::move(job), [this](auto opened) { play_.open(std::move(opened)); });
    }
}

template <class Job>
void Game::openFresh(Job job) {
    if (!busy()) {
        online_.whenFresh([this, job = std::move(job)] {
            errands_.run(job, [this](Session session) { play_.open(std::move(session)); });
        });
    }
}

Game::Game(services::StoreWorker& store, const Preferences& preferences, Speaker& speaker)
    : store_(store), errands_(store), play_(store), run_(play_, preferences, speaker),
      abyss_(store, errands_), galaxy_(store, errands_), roster_(store), history_(errands_),
      invitation_(store, errands_), online_(store, errands_),
      farewell_(
          store, [this] { return play_.unsaved() || abyss_.play()->unsaved() || galaxy_.play()->unsaved(); },
          [this] {
              play_.flush();
              abyss_.play()->flush();
              galaxy_.play()->flush();
          }) {
    connect(&errands_, &Errands::busyChanged, this, [this] {
        // The page that was wanted could not be loaded.
        if (!busy() && page_.isEmpty()) {
            turnTo("menu");
        }
        Q_EMIT busyChanged();
    });
    connect(&errands_, &Errands::notice, this, &Game::notice);
    connect(&farewell_, &Farewell::notice, this, &Game::notice);
    connect(&roster_, &Roster::notice, this, &Game::notice);
    connect(&play_, &Play::notice, this, &Game::notice);
    connect(&play_, &Play::refused, this,
            [this](spire::Refusal refusal) { Q_EMIT notice(Words::of(refusal)); });
    connect(&abyss_, &AbyssGate::notice, this, &Game::notice);
    connect(&galaxy_, &GalaxyGate::notice, this, &Game::notice);
    accompany(play_, speaker);
    accompany(*galaxy_.play(), speaker);
    accompany(*abyss_.play(), speaker);
    connectOnline();
    go("menu");
}

void Game::connectOnline() {
    connect(&online_, &Online::notice, this, &Game::notice);
    connect(&play_, &Play::jumped, this,
            [this] { online_.setPlaying(play_.session() != nullptr ? play_.session()->id() : ""); });
    connect(&online_, &Online::arrived, this, [this] {
        if (play_.run() == nullptr && (page_ == "menu" || page_ == "heroes" || page_ == "history")) {
            errands_.run([](store::Database& /*db*/) { return true; },
                         [this](bool /*done*/) {
                             // After whatever page was on its way.
                             if (play_.run() == nullptr && !page_.isEmpty()) {
                                 load(page_, roster_.empty() ? "" : roster_.selectedId());
                             }
                         });
        }
    });
    connect(&maker_, &HeroMaker::rolled, this, [this] {
        const store::Hero hero = maker_.hero({});
        online_.askName(hero, services::heroTitle(*content_, hero),
                        [this](const QString& name) { maker_.offerName(name); });
    });
}

void Game::load(const QString& page, const std::string& heroId) {
    errands_.run(
        [](store::Database& db) {
            return Stored{services::contentForTutorials(db), store::listHeroes(db), store::listOpenRuns(db)};
        },
        [this, page, heroId](Stored stored) {
            content_ = stored.content;
            latest_ = stored.saves.empty() ? RunView() : runViewOf(*content_, stored.saves.front());
            maker_.setContent(content_);
            history_.setContent(content_);

            roster_.show(content_, std::move(stored.heroes), stored.saves, heroId);
            if (page == "history") {
                history_.turnTo(page_ == page ? history_.page() : 0);
            } else if (page == "daily") {
                online_.whenFresh([this] { invitation_.showDaily(); });
            } else if (page == "online") {
                online_.refresh();
            } else if (page == "code") {
                invitation_.showCode({});
            }
            turnTo(page == "heroes" && (roster_.empty() || tutorialsOnly()) ? "creation" : page);
        });
}

void Game::turnTo(const QString& page) {
    page_ = page;
    Q_EMIT pageChanged();
}

void Game::goBelow() {
    online_.whenFresh([this] { abyss_.refresh([this] { turnTo("abyss"); }); });
}

void Game::goBeyond() {
    online_.whenFresh([this] { galaxy_.refresh([this] { turnTo("galaxy"); }); });
}

void Game::openCompendium() {
    compendium_.open(play_.run() != nullptr ? *play_.run()->content
                                            : *(content_ ? content_ : services::builtInContent()));
}

void Game::copy(const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    Q_EMIT notice(tr("Copied %1").arg(text));
}

void Game::createHero(const QString& name, bool tutorial) {
    const auto create = [hero = maker_.hero(name), content = content_](store::Database& db) {
        return services::createHero(db, *content, hero, 0).id;
    };
    if (tutorial) {
        open([create](store::Database& db) { return Session::beginTutorial(db, create(db)); });
    } else if (!busy()) {
        errands_.run(create, [this](const std::string& id) { load("heroes", id); });
    }
}

void Game::renameHero(const QString& name) {
    errands_.run(
        [id = roster_.selectedId(), name = name.toStdString()](store::Database& db) {
            services::renameHero(db, id, name);
            return id;
        },
        [this](const std::string& id) { load("heroes", id); });
}

void Game::deleteHero() {
    errands_.run(
        [id = roster_.selectedId()](store::Database& db) {
            store::deleteHero(db, id);
            return id;
        },
        [this](const std::string& id) { load("heroes", id); });
}

void Game::begin(const QString& seed) {
    openFresh([id = roster_.selectedId(), seed, tier = roster_.tier()](store::Database& db) {
        return Session::begin(db, id, seedFrom(seed), tier);
    });
}

void Game::beginTutorial() {
    open([id = roster_.selectedId()](store::Database& db) { return Session::beginTutorial(db, id); });
}

void Game::beginDaily() {
    openFresh([](store::Database& db) { return Session::beginDaily(db, services::today()); });
}

void Game::beginShared(const QString& code) {
    openFresh([code = code.toStdString()](store::Database& db) { return Session::beginShared(db, code); });
}

void Game::resume(const QString& runId) {
    openFresh([id = runId.toStdString()](store::Database& db) { return Session::resume(db, id); });
}

void Game::watch(const QString& runId) {
    open([id = runId.isEmpty() && play_.session() != nullptr ? play_.session()->id() : runId.toStdString()](
             store::Database& db) { return Playback::ofRun(db, id); });
}

void Game::watchFile(const QUrl& file) {
    errands_.run(
        [path = file.toLocalFile().toStdString()](store::Database& db) { return Playback::ofFile(db, path); },
        [this](Playback replay) { play_.open(std::move(replay)); });
}

void Game::playtest(spire::Scenario scenario) {
    errands_.run([scenario = std::move(scenario)](
                     store::Database& db) { return Session::beginPlaytest(db, scenario); },
                 [this](Session session) { play_.open(std::move(session)); });
}

void Game::leaveRun() {
    if (visiting_) {
        QCoreApplication::quit();
        return;
    }
    if (!farewell_.allows([this] { leaveRun(); })) {
        return;
    }
    const Session* session = play_.session();
    const bool finished =
        session != nullptr && session->run().outcome != spire::Outcome::Open && !tutorialsOnly();
    const QString next = finished ? (session->daily() ? "daily" : "heroes")
                                  : (session == nullptr && page_ != "creation" ? page_ : "menu");
    // Until what is stored has been read again, no page is on show.
    const std::string heroId =
        session != nullptr || play_.playback() != nullptr ? play_.hero().id : std::string();
    turnTo(next == "history" ? next : QString());
    play_.close();
    load(next, heroId);
}

} // namespace es::game
