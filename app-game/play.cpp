#include "play.hpp"

#include "views.hpp"

namespace es::game {

bool Play::allows(spire::Command command) const {
    return session_ && check(session_->run(), command) == spire::Refusal::None;
}

void Play::open(services::Session session) {
    session_ = std::move(session);
    Q_EMIT advanced({});
}

void Play::close() {
    session_.reset();
    Q_EMIT advanced({});
}

void Play::send(spire::Command command) {
    if (!session_) {
        return;
    }
    services::Session::Step step = session_->apply(command);
    if (step.refusal != spire::Refusal::None) {
        Q_EMIT notice(qt(termOf(step.refusal).text));
        return;
    }
    store_.post(
        this,
        [saver = saver_, save = std::move(step.save)](store::Database& db) {
            saver->write(db, save);
            return true;
        },
        [](bool /*saved*/) {},
        [this](const QString& cause) { Q_EMIT notice(tr("Not saved: %1.").arg(cause)); });
    Q_EMIT advanced(step.events);
}

} // namespace es::game
