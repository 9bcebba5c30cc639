// The view-model of a new match's set-up.
#pragma once

#include "match/match_views.hpp"
#include "view_list.hpp"

namespace es::game {

class MatchForm : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the game")
    Q_PROPERTY(es::game::ViewList* templates READ templates CONSTANT)
    Q_PROPERTY(es::game::ViewList* sizes READ sizes CONSTANT)
    Q_PROPERTY(es::game::ViewList* seats READ seats CONSTANT)
    Q_PROPERTY(int way MEMBER way_ NOTIFY edited)
    Q_PROPERTY(int size MEMBER size_ NOTIFY edited)
    Q_PROPERTY(int pace READ pace WRITE setPace NOTIFY changed)
    Q_PROPERTY(QStringList paces READ paces NOTIFY changed)
    Q_PROPERTY(QStringList kinds READ kinds NOTIFY changed)
    Q_PROPERTY(QString obstacle READ obstacle NOTIFY changed)

public:
    MatchForm() { connect(this, &MatchForm::edited, this, &MatchForm::refresh); }

    void setContent(std::shared_ptr<const galaxy::Content> content);
    /// Without a seed.
    [[nodiscard]] galaxy::Setup setup() const;

    /// The one that the form holds is `marked`.
    ViewList* templates() { return &templates_; }
    ViewList* sizes() { return &sizes_; }
    ViewList* seats() { return &seatViews_; }
    [[nodiscard]] int pace() const { return static_cast<int>(paces_.indexOf(seconds_)); }
    void setPace(int place);
    [[nodiscard]] QStringList paces() const;
    /// Of who can take a seat, as SeatView counts them.
    [[nodiscard]] QStringList kinds() const;
    /// Why it cannot begin; empty if it can.
    [[nodiscard]] QString obstacle() const;

    Q_INVOKABLE void useTemplate(int place);
    /// A second person makes a match for one player pass and play.
    Q_INVOKABLE void setKind(int seat, int kind);
    Q_INVOKABLE void setName(int seat, const QString& name) {
        places_.at(seat).name = name;
        refresh();
    }
    /// Trades with whoever has the next.
    Q_INVOKABLE void nextFaction(int seat);

Q_SIGNALS:
    void edited();
    void changed();

private:
    struct Place {
        int faction = 0;
        int kind = 0;
        QString name;
    };

    [[nodiscard]] galaxy::Way way() const;
    void suitSeatsToWay();
    void refresh();

    std::shared_ptr<const galaxy::Content> content_;
    std::vector<Place> places_; ///< One for each faction; the size says how many count.
    QList<int> paces_;
    ViewList templates_;
    ViewList sizes_;
    ViewList seatViews_;
    int way_ = 0;    ///< Single player, pass and play, sandbox or private.
    int suited_ = 0; ///< The way that the seats were last fitted to.
    int size_ = 0;
    int seconds_ = 0;
};

} // namespace es::game
