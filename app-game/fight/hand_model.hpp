// The view-model of the hand, whose rows follow each card as it comes, moves along and goes.
#pragma once

#include "view_list.hpp"
#include "views.hpp"

namespace es::game {

class HandModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the fight")
    Q_PROPERTY(es::game::ViewList* cards READ cards CONSTANT)

public:
    ViewList* cards() { return &cards_; }

    void clear();
    /// Takes out the cards that have left and adds the new ones.
    void follow(const spire::Fight& fight, std::span<const spire::Event> events);
    /// Shows the numbers against this enemy.
    void aim(const spire::Fight& fight, std::optional<spire::Seat> target);

Q_SIGNALS:
    /// Comes just before the row goes. `to` is "discard", "exhaust", "draw" or "hero".
    void leaving(int index, const QString& to, bool played);

private:
    struct Held {
        spire::Card card;
        int order = 0; ///< Among the cards that came with it.
    };

    void remove(int index, const spire::Fight& fight, std::span<const spire::Event> events, bool played);

    std::vector<Held> held_;
    ViewList cards_;
};

} // namespace es::game
