#include "descent/descent_play.hpp"

#include "lobby/errands.hpp"

namespace es::game {
namespace {

constexpr int kAutosaveTicks = 10 * abyss::kTickRate;

bool isMilestone(const abyss::Event& event) {
    using enum abyss::Event::Kind;
    return event.kind == Entered || event.kind == BoonTaken || event.kind == RelicFound ||
           event.kind == Ended;
}

} // namespace

void DescentPlay::open(services::DescentSession session) {
    session_ = std::move(session);
    savedAt_ = descent().record.ticks;
    unsaved_ = false;
    closings_ = 0;
    pad = {};
    paused_ = savedAt_ > 0;
    Q_EMIT pausedChanged();
    Q_EMIT activeChanged();
}

void DescentPlay::close() {
    if (active() && !std::exchange(closing_, true)) {
        ++closings_;
        save();
        closeIfDue();
    }
}

void DescentPlay::closeIfDue() {
    if (closing_ && writing_ == 0) {
        closing_ = false;
        if (!unsaved_ || closings_ > 1) {
            session_.reset();
            Q_EMIT activeChanged();
        }
    }
}

void DescentPlay::setPaused(bool paused) {
    paused = paused && active() && descent().outcome == abyss::Outcome::Open;
    if (std::exchange(paused_, paused) != paused) {
        closing_ = false;
        closings_ = 0;
        pad.clear(false);
        save();
        Q_EMIT pausedChanged();
    }
}

void DescentPlay::advance(std::chrono::nanoseconds passed, abyss::Vec pointer) {
    if (!active() || paused_ || descent().outcome != abyss::Outcome::Open) {
        return;
    }
    for (int due = clock_.advance(passed); due > 0; --due) {
        step(pilot ? pilot(descent()) : pad.take(descent(), pointer));
    }
    Q_EMIT advanced();
}

void DescentPlay::send(const abyss::Input& input) {
    if (active()) {
        step(input);
        setPaused(paused_);
        Q_EMIT advanced();
    }
}

void DescentPlay::step(const abyss::Input& input) {
    const abyss::Events& events = session_->apply(input);
    unsaved_ = true;
    if (!events.empty()) {
        Q_EMIT happened(events);
    }
    if (descent().record.ticks - savedAt_ >= kAutosaveTicks || std::ranges::any_of(events, isMilestone)) {
        save();
    }
}

void DescentPlay::save() {
    if (!active() || !std::exchange(unsaved_, false)) {
        return;
    }
    savedAt_ = descent().record.ticks;
    const auto save = std::make_shared<const services::DescentSave>(session_->save());
    ++writing_;
    store_.post(
        this,
        [save](store::Database& db) {
            save->write(db);
            return save->row.nextSeq;
        },
        [this](int nextSeq) {
            --writing_;
            session_->stored(nextSeq);
            closeIfDue();
        },
        [this](const QString& cause) {
            --writing_;
            unsaved_ = true;
            Q_EMIT notice((closing_ && closings_ == 1 ? tr("Not saved. %1 Leave again to go without saving.")
                                                      : tr("Not saved. %1"))
                              .arg(Errands::sentence(cause)));
            closeIfDue();
        });
}

} // namespace es::game
