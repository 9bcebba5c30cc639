#include "run/play.hpp"

namespace es::game {

const spire::Run* Play::run() const {
    if (playback_) {
        return playback_->run();
    }
    return session_ ? &session_->run() : nullptr;
}

bool Play::allows(spire::Command command) const {
    return run() != nullptr && check(*run(), command) == spire::Refusal::None;
}

void Play::jump(const std::function<void()>& change) {
    if (session_) {
        write({});
    }
    Q_EMIT advancing();
    change();
    Q_EMIT jumped();
    Q_EMIT advanced({});
}

void Play::open(services::Session session) {
    jump([&] {
        playback_.reset();
        session_ = std::move(session);
        failed_ = false;
    });
}

void Play::open(services::Playback playback) {
    jump([&] {
        session_.reset();
        playback_ = std::move(playback);
    });
}

void Play::close() {
    jump([&] {
        session_.reset();
        playback_.reset();
    });
}

void Play::send(spire::Command command) {
    if (!session_) {
        return;
    }
    Q_EMIT advancing();
    services::Session::Step step = session_->apply(command);
    if (step.refusal != spire::Refusal::None) {
        Q_EMIT refused(step.refusal);
        return;
    }
    write(std::move(step.save));
    Q_EMIT advanced(step.events);
}

void Play::undo() {
    if (session_ && session_->canUndo()) {
        Q_EMIT advancing();
        write(session_->undo());
        Q_EMIT undone();
        Q_EMIT advanced({});
    }
}

void Play::mark(std::vector<int> nodes) {
    if (session_) {
        write(session_->mark(std::move(nodes)));
        Q_EMIT marked();
    }
}

void Play::step() {
    if (playback_ && playback_->position() < playback_->length()) {
        Q_EMIT advancing();
        Q_EMIT advanced(playback_->advance());
    }
}

void Play::seek(int position) {
    if (playback_) {
        jump([&] { playback_->seek(position); });
    }
}

void Play::write(std::optional<services::Autosave> save) {
    ++writing_;
    store_.post(
        this,
        [saver = saver_, save = std::move(save)](store::Database& db) {
            save ? saver->write(db, *save) : saver->retry(db);
            return true;
        },
        [this](bool /*saved*/) {
            --writing_;
            failed_ = false;
        },
        [this](const QString& cause) {
            --writing_;
            failed_ = true;
            if (session_) {
                session_->noteFailedSave();
            }
            Q_EMIT notice(tr("Not saved: %1.").arg(cause));
        });
}

} // namespace es::game
