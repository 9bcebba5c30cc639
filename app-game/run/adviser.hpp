// The view-model of a hint: what the search bot would do now, from what the player can see.
#pragma once

#include "run/room_model.hpp"

namespace es::game {

class Adviser : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the run")
    Q_PROPERTY(bool available READ available NOTIFY changed)
    Q_PROPERTY(bool thinking MEMBER thinking_ NOTIFY changed)
    Q_PROPERTY(QString text MEMBER text_ NOTIFY changed)
    Q_PROPERTY(QStringList controls MEMBER controls_ NOTIFY changed)

public:
    Adviser(Play& play, const RoomModel& room);

    /// Not on the daily run's seed, in a replay or a run that is over.
    [[nodiscard]] bool available() const;
    /// Forgets the hint. In a replay, it points at the next move.
    void update();

    Q_INVOKABLE void ask();

Q_SIGNALS:
    void changed();

private:
    void point(spire::Command command);
    [[nodiscard]] QStringList controlsOf(spire::Command command) const;

    Play& play_;
    const RoomModel& room_;
    QString text_;
    QStringList controls_; ///< The object names of what would be pressed.
    int moment_ = 0;       ///< Counts changes of the run, so that a late answer is dropped.
    bool thinking_ = false;
    services::Worker worker_;
};

} // namespace es::game
