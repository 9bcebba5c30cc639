// The root view-model of the Galaxy: the list of matches, and the ways into one.
#pragma once

#include "lobby/errands.hpp"
#include "match/battle_reel.hpp"
#include "match/match_form.hpp"
#include "match/match_guide.hpp"
#include "match/planet_desk.hpp"
#include "match/war_room.hpp"

namespace es::game {

class GalaxyGate : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the game")
    Q_PROPERTY(es::game::MatchPlay* play READ play CONSTANT)
    Q_PROPERTY(es::game::MatchForm* form READ form CONSTANT)
    Q_PROPERTY(es::game::StarChart* chart READ chart CONSTANT)
    Q_PROPERTY(es::game::PlanetDesk* desk READ desk CONSTANT)
    Q_PROPERTY(es::game::WarRoom* room READ room CONSTANT)
    Q_PROPERTY(es::game::BattleReel* reel READ reel CONSTANT)
    Q_PROPERTY(es::game::MatchGuide* guide READ guide CONSTANT)
    Q_PROPERTY(es::game::ViewList* matches READ matches CONSTANT)
    Q_PROPERTY(QString remark MEMBER remark_ NOTIFY changed)
    Q_PROPERTY(es::game::ArtView sky READ sky CONSTANT)
    Q_PROPERTY(es::game::ArtView poster MEMBER poster_ NOTIFY changed)

public:
    GalaxyGate(services::StoreWorker& store, Errands& errands);

    MatchPlay* play() { return &play_; }
    MatchForm* form() { return &form_; }
    StarChart* chart() { return &chart_; }
    PlanetDesk* desk() { return &desk_; }
    WarRoom* room() { return &room_; }
    BattleReel* reel() { return &reel_; }
    MatchGuide* guide() { return &guide_; }
    ViewList* matches() { return &views_; }
    static ArtView sky();

    /// Loads what is stored now, and then calls `shown`; the server's matches follow. A version without the
    /// Galaxy is a notice.
    void refresh(std::function<void()> shown = {});

    /// With the form's set-up. An empty seed is a random one.
    Q_INVOKABLE void begin(const QString& seed);
    Q_INVOKABLE void beginGuided();
    Q_INVOKABLE void queue();
    Q_INVOKABLE void join(const QString& code);
    /// Gives up the seat in the match that is being waited for.
    Q_INVOKABLE void withdraw();
    // By the place in the list. It stays as it is between `hold(true)` and `hold(false)`.
    Q_INVOKABLE void resume(int place);
    Q_INVOKABLE void rename(int place, const QString& name);
    Q_INVOKABLE void remove(int place);
    Q_INVOKABLE void hold(bool held);

Q_SIGNALS:
    void changed();
    void notice(const QString& text);

private:
    /// `job` gives an OpenMatch.
    template <class Worker, class Job>
    void enter(Worker& worker, Job job);
    template <class Worker, class Job>
    void amend(Worker& worker, Job job);
    void askServer();
    void showMatches();

    services::StoreWorker& store_;
    Errands& errands_;
    Uplink uplink_;
    MatchPlay play_;
    MatchForm form_;
    StarChart chart_;
    PlanetDesk desk_;
    WarRoom room_;
    BattleReel reel_;
    MatchGuide guide_;
    services::Theatre theatre_;
    std::vector<services::ListedMatch> saved_;
    std::vector<services::ListedMatch> hosted_;
    std::vector<services::ListedMatch> listed_;
    ViewList views_;
    QString remark_; ///< Why the server's matches are missing.
    ArtView poster_;
    bool held_ = false;
};

} // namespace es::game
