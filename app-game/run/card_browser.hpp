// The view-model of the overlay that shows many cards: a pile, the deck, or cards to pick from.
#pragma once

#include "run/play.hpp"
#include "view_list.hpp"
#include "views.hpp"

namespace es::game {

class CardBrowser : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the run")
    Q_PROPERTY(es::game::ViewList* cards READ cards CONSTANT)
    Q_PROPERTY(QString title MEMBER title_ NOTIFY changed)
    Q_PROPERTY(QString subject MEMBER subject_ NOTIFY changed)
    Q_PROPERTY(bool open MEMBER open_ NOTIFY changed)
    Q_PROPERTY(bool picking READ picking NOTIFY changed)
    Q_PROPERTY(bool splicing MEMBER splicing_ NOTIFY changed)
    Q_PROPERTY(bool forced MEMBER forced_ NOTIFY changed)

public:
    explicit CardBrowser(Play& play) : play_(play) {}

    ViewList* cards() { return &cards_; }
    [[nodiscard]] bool picking() const { return pick_.has_value(); }

    /// Shows the choice that a fight waits for, or else closes.
    void update(const spire::Run& run);
    /// Shows the cards of the deck that allow it; a pick sends `change` with that card's index.
    void offerDeck(const QString& title, spire::Command change);

    Q_INVOKABLE void showDeck();
    /// `pile` is "draw", "discard" or "exhaust".
    Q_INVOKABLE void showPile(const QString& pile);
    Q_INVOKABLE void pick(int place);
    Q_INVOKABLE void close();

Q_SIGNALS:
    void changed();

private:
    void show(const QString& title, QList<CardView> views, std::optional<spire::Command> pick);

    Play& play_;
    ViewList cards_;
    QString title_;
    QString subject_; ///< "deck" or the pile, when they are only looked at.
    bool open_ = false;
    bool splicing_ = false;
    bool forced_ = false; ///< The fight waits for this pick.
    std::optional<spire::Command> pick_;
};

} // namespace es::game
