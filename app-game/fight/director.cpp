#include "fight/director.hpp"

namespace es::game {

Director::Director(std::function<void(const Cue&, bool)> show, std::function<void()> finished)
    : show_(std::move(show)), finished_(std::move(finished)) {
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.callOnTimeout([this] { proceed(); });
}

void Director::start(Script script, double pace) {
    script_ = std::move(script);
    pace_ = pace;
    running_ = true;
    clock_.start();
    proceed();
}

void Director::proceed() {
    const auto wait = [&](int time) {
        return static_cast<int>(time * pace_) - static_cast<int>(clock_.elapsed());
    };
    while (!script_.cues.isEmpty() && wait(script_.cues.first().time) <= 0) {
        show_(script_.cues.takeFirst(), true);
    }
    if (const int next = wait(script_.cues.isEmpty() ? script_.length : script_.cues.first().time);
        next > 0 || !script_.cues.isEmpty()) {
        timer_.start(std::max(next, 0));
    } else {
        hurry();
    }
}

void Director::hurry() {
    if (std::exchange(running_, false)) {
        timer_.stop();
        for (const Cue& cue : std::exchange(script_.cues, {})) {
            show_(cue, false);
        }
        finished_();
    }
}

} // namespace es::game
