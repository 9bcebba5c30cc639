// The view-model of a replay's controls.
#pragma once

#include "fight/fight_model.hpp"

namespace es::game {

class ReplayModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the run")
    Q_PROPERTY(bool active READ active NOTIFY changed)
    Q_PROPERTY(bool playing READ playing NOTIFY changed)
    Q_PROPERTY(int position READ position NOTIFY changed)
    Q_PROPERTY(int length READ length NOTIFY changed)
    Q_PROPERTY(QList<int> floors READ floors NOTIFY changed)
    Q_PROPERTY(QString whyOnlyWords READ whyOnlyWords NOTIFY changed)

public:
    ReplayModel(Play& play, const FightModel& fight, const Preferences& preferences);

    [[nodiscard]] bool active() const { return play_.playback() != nullptr; }
    [[nodiscard]] bool playing() const { return beat_.isActive(); }
    [[nodiscard]] int position() const { return active() ? play_.playback()->position() : 0; }
    [[nodiscard]] int length() const { return active() ? play_.playback()->length() : 0; }
    /// The position at which each floor begins.
    [[nodiscard]] QList<int> floors() const;
    [[nodiscard]] QString whyOnlyWords() const;

    Q_INVOKABLE void toggle();
    Q_INVOKABLE void pause();
    // These also pause it.
    Q_INVOKABLE void step();
    Q_INVOKABLE void seek(int position);
    Q_INVOKABLE void seekFloor(bool forward);

Q_SIGNALS:
    void changed();

private:
    Play& play_;
    const Preferences& preferences_;
    QTimer beat_;
};

} // namespace es::game
