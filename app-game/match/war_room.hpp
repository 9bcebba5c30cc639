// The view-model of all round the map: the players' standings, the news, the history and the result.
#pragma once

#include "match/match_play.hpp"
#include "match/match_views.hpp"
#include "view_list.hpp"

namespace es::game {

class WarRoom : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the game")
    Q_PROPERTY(es::game::TreasuryView own MEMBER own_ NOTIFY changed)
    Q_PROPERTY(es::game::ViewList* powers READ powers CONSTANT)
    Q_PROPERTY(es::game::ViewList* news READ news CONSTANT)
    Q_PROPERTY(QStringList headlines MEMBER headlines_ NOTIFY headlinesChanged)
    Q_PROPERTY(QString fallen MEMBER fallen_ NOTIFY changed)
    Q_PROPERTY(es::game::OptionView result MEMBER result_ NOTIFY changed)
    Q_PROPERTY(int measure MEMBER measure_ NOTIFY changed)
    Q_PROPERTY(es::game::ArtView history READ history NOTIFY changed)
    Q_PROPERTY(es::game::ViewList* seats READ seats CONSTANT)
    Q_PROPERTY(QString code MEMBER code_ NOTIFY changed)
    Q_PROPERTY(QString terms MEMBER terms_ NOTIFY changed)

public:
    explicit WarRoom(MatchPlay& play);

    ViewList* powers() { return &powers_; }
    /// The latest first. `place` is the planet's, if any, and what concerns the player is `marked`.
    ViewList* news() { return &news_; }
    /// While the match waits for its players.
    ViewList* seats() { return &seats_; }
    [[nodiscard]] ArtView history() const;

Q_SIGNALS:
    void changed();
    void headlinesChanged();

private:
    void refresh();
    void showSeats();
    void showNews();
    void showResult();

    MatchPlay& play_;
    TreasuryView own_;
    ViewList powers_;
    ViewList news_;
    ViewList seats_;
    QStringList headlines_; ///< Of the last cycle; those about the player first.
    QString fallen_;        ///< Who has just gone out.
    OptionView result_;
    QString code_;
    QString terms_;
    int measure_ = 0; ///< Of the history: planets, ships or Tech Level.
};

} // namespace es::game
