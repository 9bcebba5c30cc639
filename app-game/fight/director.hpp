// Gives out a script's cues on time.
#pragma once

#include "fight/cues.hpp"

#include <QElapsedTimer>
#include <QTimer>

namespace es::game {

class Director {
public:
    /// `show` is told whether the cue is on time. `finished` follows the last one.
    Director(std::function<void(const Cue&, bool onTime)> show, std::function<void()> finished);

    /// At a pace of 0, all of it happens before this returns.
    void start(Script script, double pace);
    /// Gives out all that is left, now.
    void hurry();
    [[nodiscard]] bool running() const { return running_; }

private:
    void proceed();

    std::function<void(const Cue&, bool)> show_;
    std::function<void()> finished_;
    Script script_;
    double pace_ = 1;
    bool running_ = false;
    QElapsedTimer clock_;
    QTimer timer_;
};

} // namespace es::game
