// The descent that is being played: its clock, its pause and its saves.
#pragma once

#include "descent/pad.hpp"
#include "services/abyss/descent_session.hpp"
#include "services/worker.hpp"

#include <QtQmlIntegration>

namespace es::game {

class DescentPlay : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the game")
    Q_PROPERTY(bool active READ active NOTIFY activeChanged)
    Q_PROPERTY(bool paused READ paused WRITE setPaused NOTIFY pausedChanged)

public:
    explicit DescentPlay(services::StoreWorker& store) : store_(store) {}
    ~DescentPlay() override { save(); }

    /// One that was begun earlier starts paused.
    void open(services::DescentSession session);
    /// Once it is saved. If that fails it stays open, until the player asks again.
    Q_INVOKABLE void close();
    [[nodiscard]] bool unsaved() const { return active() && (unsaved_ || writing_ > 0); }
    void flush() {
        setPaused(true);
        save();
    }
    Q_INVOKABLE void pick(int place) { send({.pick = static_cast<std::int8_t>(place)}); }
    Q_INVOKABLE void abandon() { send({.abandon = true}); }

    [[nodiscard]] bool active() const { return session_.has_value(); }
    [[nodiscard]] bool paused() const { return paused_; }
    void setPaused(bool paused);
    /// Input moves the hero now.
    [[nodiscard]] bool live() const {
        return active() && !paused_ && !descent().choosing() && descent().outcome == abyss::Outcome::Open;
    }

    /// Plays the ticks that are due after a frame. `pointer` is from the hero.
    void advance(std::chrono::nanoseconds passed, abyss::Vec pointer);
    void send(const abyss::Input& input);
    [[nodiscard]] float phase() const { return live() ? clock_.phase() : 1; }

    [[nodiscard]] const abyss::Descent& descent() const { return session_->descent(); }
    services::DescentSession& session() { return session_.value(); }

    Pad pad;
    /// If set, it plays in place of the pad.
    std::function<abyss::Input(const abyss::Descent&)> pilot;

Q_SIGNALS:
    void activeChanged();
    void pausedChanged();
    void happened(const es::abyss::Events& events);
    /// After the ticks of a frame, or a command.
    void advanced();
    void notice(const QString& text);

private:
    void step(const abyss::Input& input);
    void save();
    void closeIfDue();

    services::StoreWorker& store_;
    std::optional<services::DescentSession> session_;
    abyss::Clock clock_;
    bool paused_ = false;
    int savedAt_ = 0; ///< In ticks.
    bool unsaved_ = false;
    int writing_ = 0;  ///< Saves on their way.
    int closings_ = 0; ///< How often the player has asked to leave.
    bool closing_ = false;
};

} // namespace es::game
