#include "match/galaxy_gate.hpp"

#include "art/space.hpp"
#include "lobby/seed.hpp"
#include "services/galaxy/match_looks.hpp"
#include "store/matches.hpp"
#include "store/snapshots.hpp"

#include <QDateTime>

#include <ranges>

namespace es::game {
namespace {

using services::MatchClient;

/// Saved matches can be played on also when `version` has no Galaxy.
services::Theatre theatreOnOffer(store::Database& db, int version) try {
    return services::theatreOf(db, version);
} catch (const Error&) {
    const std::vector<store::SavedMatch> saves = store::listMatches(db);
    if (saves.empty()) {
        throw;
    }
    return services::theatreOf(db, saves.front().version);
}

QString wayText(const std::string& way) {
    const QStringList names{QObject::tr("Single player"), QObject::tr("Pass and play"),
                            QObject::tr("Sandbox"),       QObject::tr("Guided"),
                            QObject::tr("Private match"), QObject::tr("Quick match")};
    return names.value(std::to_underlying(termNamed<galaxy::Way>(way)));
}

MatchView matchViewOf(const services::ListedMatch& match) {
    const services::MatchCard& card = match.card;
    const bool waits = card.outcome == "waiting";
    const bool open = card.outcome == "open";
    QStringList terms{wayText(card.way), qt(card.size), paceText(card.seconds)};
    if (!waits && (match.online || !open)) {
        terms.append(!open ? qt(capitalised(card.outcome))
                           : (card.ready ? QObject::tr("Waiting for the others") : QObject::tr("Your turn")));
    }
    return {qt(match.name),
            sideOf(galaxy::Label{.icon = card.icon, .colour = card.colour}),
            terms.join(" · "),
            waits ? QObject::tr("Waiting for players")
                  : qt(fmt::format("Cycle {} · {} · {} · Tech Level {}", card.cycle,
                                   counted(card.planets, "planet"), counted(card.ships, "ship"), card.tech)),
            QLocale().toString(QDateTime::fromString(qt(match.updated), Qt::ISODate).toLocalTime(),
                               "d MMM yyyy, HH:mm"),
            open || waits ? QObject::tr("Continue") : QObject::tr("View"),
            match.online && open};
}

} // namespace

template <class Worker, class Job>
void GalaxyGate::enter(Worker& worker, Job job) {
    if (!errands_.busy()) {
        errands_.runOn(worker, std::move(job),
                       [this](services::OpenMatch match) { play_.open(std::move(match)); });
    }
}

template <class Worker, class Job>
void GalaxyGate::amend(Worker& worker, Job job) {
    errands_.runOn(
        worker,
        [job = std::move(job)](auto&& place) {
            job(place);
            return true;
        },
        [this](bool /*done*/) { refresh(); });
}

GalaxyGate::GalaxyGate(services::StoreWorker& store, Errands& errands)
    : store_(store), errands_(errands), uplink_(store.location()), play_(store, uplink_), chart_(play_),
      desk_(play_, chart_), room_(play_), reel_(play_), guide_(play_, chart_) {
    connect(&play_, &MatchPlay::notice, this, &GalaxyGate::notice);
    connect(&chart_, &StarChart::notice, this, &GalaxyGate::notice);
    connect(&play_, &MatchPlay::activeChanged, this, [this] {
        held_ = false;
        if (!play_.active()) {
            refresh();
        }
    });
}

ArtView GalaxyGate::sky() {
    return {art::starfield()};
}

void GalaxyGate::refresh(std::function<void()> shown) {
    errands_.run(
        [known = theatre_](store::Database& db) {
            const int version = store::playedVersion(db);
            return std::pair(version == known.version ? known : theatreOnOffer(db, version),
                             services::savedMatches(db));
        },
        [this, shown = std::move(shown)](const auto& stored) {
            if (std::exchange(theatre_, stored.first).version != stored.first.version) {
                form_.setContent(theatre_.content);
                poster_ = {services::globeOf(
                    std::ranges::max(theatre_.content->planets, {}, [](const galaxy::PlanetDef& def) {
                        return std::pair(def.ringed, def.goldPercent);
                    }))};
            }
            saved_ = stored.second;
            showMatches();
            askServer();
            if (shown) {
                shown();
            }
        });
}

void GalaxyGate::askServer() {
    const auto heard = [this](std::vector<services::ListedMatch> hosted, const QString& remark) {
        hosted_ = std::move(hosted);
        remark_ = remark;
        showMatches();
    };
    if (!services::membershipOf(store_.location())) {
        heard({}, {});
        return;
    }
    uplink_.post(
        this, [](const MatchClient& client) { return client.list(); },
        [heard](std::vector<services::ListedMatch> hosted) { heard(std::move(hosted), {}); },
        [heard](const QString& cause) {
            heard({}, tr("Online matches are not listed. %1").arg(Errands::sentence(cause)));
        });
}

void GalaxyGate::hold(bool held) {
    held_ = held;
    showMatches();
}

void GalaxyGate::showMatches() {
    if (!held_) {
        listed_ = saved_;
        listed_.append_range(hosted_);
        std::ranges::stable_sort(listed_, std::greater(), &services::ListedMatch::updated);
        views_.assign(std::ranges::to<QList<MatchView>>(listed_ | std::views::transform(matchViewOf)));
    }
    Q_EMIT changed();
}

void GalaxyGate::begin(const QString& seed) {
    const galaxy::Setup setup = form_.setup();
    if (setup.way == galaxy::Way::Private) {
        enter(uplink_, [setup, content = theatre_.content](const MatchClient& client) {
            return client.host(*content, setup);
        });
        return;
    }
    enter(store_, [setup, seed, theatre = theatre_](store::Database& db) {
        galaxy::Setup seeded = setup;
        seeded.seed = seedFrom(seed);
        return beginMatch(db, theatre, seeded);
    });
}

void GalaxyGate::beginGuided() {
    galaxy::Setup setup = setupOf(*theatre_.content, theatre_.content->templateFor(galaxy::Purpose::Guided),
                                  galaxy::Way::Guided);
    setup.seed = freshSeed();
    enter(store_,
          [setup, theatre = theatre_](store::Database& db) { return beginMatch(db, theatre, setup); });
}

void GalaxyGate::queue() {
    enter(uplink_, [](const MatchClient& client) { return client.queue(); });
}

void GalaxyGate::join(const QString& code) {
    enter(uplink_, [code = code.toStdString()](const MatchClient& client) { return client.join(code); });
}

void GalaxyGate::withdraw() {
    if (play_.stage() != "waiting") {
        return;
    }
    if (!play_.trouble().isEmpty()) {
        play_.close();
        return;
    }
    errands_.runOn(
        uplink_,
        [id = play_.opened().id](const MatchClient& client) {
            client.leave(id, true);
            return true;
        },
        [this](bool /*done*/) { play_.close(); });
}

void GalaxyGate::resume(int place) {
    const std::string id = listed_.at(place).id;
    listed_[place].online
        ? enter(uplink_, [id](const MatchClient& client) { return client.resume(id); })
        : enter(store_, [id](store::Database& db) { return services::resumeMatch(db, id); });
}

void GalaxyGate::rename(int place, const QString& name) {
    const std::string id = listed_.at(place).id;
    const std::string typed = name.toStdString();
    listed_[place].online ? amend(uplink_,
                                  [id, typed](const MatchClient& client) {
                                      client.rename(id, services::checkedMatchName(typed));
                                  })
                          : amend(store_, [id, typed](store::Database& db) {
                                store::setMatchName(db, id, services::checkedMatchName(typed));
                            });
}

void GalaxyGate::remove(int place) {
    const std::string id = listed_.at(place).id;
    listed_[place].online ? amend(uplink_, [id](const MatchClient& client) { client.leave(id); })
                          : amend(store_, [id](store::Database& db) { store::deleteMatch(db, id); });
}

} // namespace es::game
