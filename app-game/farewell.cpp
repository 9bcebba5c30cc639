#include "farewell.hpp"

#include <QWindow>

namespace es::game {

bool Farewell::allows(const std::function<void()>& again) {
    if (!std::exchange(insisting_, {}).hasExpired() || !unsaved_()) {
        return true;
    }
    insisting_ = QDeadlineTimer(QDeadlineTimer::Forever);
    flush_();
    // The store answers in order, so by then every save has been reported.
    const auto tried = [this, again](bool /*done*/) {
        if (!insisting_.isForever()) {
            return;
        }
        insisting_.setRemainingTime(std::chrono::seconds(30));
        if (unsaved_()) {
            Q_EMIT notice(tr("Your last moves are not saved. Leave again to go without them."));
        } else {
            again();
        }
    };
    store_.post(this, [](store::Database& /*db*/) { return true; }, tried, {});
    return false;
}

bool Farewell::eventFilter(QObject* window, QEvent* event) {
    if (event->type() != QEvent::Close || allows([window] { qobject_cast<QWindow*>(window)->close(); })) {
        return false;
    }
    event->ignore();
    return true;
}

} // namespace es::game
