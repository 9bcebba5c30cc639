// Holds the player back from leaving a run, or closing the window, while a move is not stored.
#pragma once

#include "services/worker.hpp"

#include <QDeadlineTimer>

namespace es::game {

class Farewell : public QObject {
    Q_OBJECT

public:
    /// `flush` hands the store whatever `unsaved` tells of.
    Farewell(services::StoreWorker& store, std::function<bool()> unsaved, std::function<void()> flush)
        : store_(store), unsaved_(std::move(unsaved)), flush_(std::move(flush)) {}

    /// True if all is stored, or if the player insists. Otherwise it saves, and calls `again` if that works.
    bool allows(const std::function<void()>& again);

    /// Installed on a window, it asks `allows` before that closes.
    bool eventFilter(QObject* window, QEvent* event) override;

Q_SIGNALS:
    void notice(const QString& text);

private:
    services::StoreWorker& store_;
    std::function<bool()> unsaved_;
    std::function<void()> flush_;
    /// Until then, another request goes through. It is forever while the store is being waited for.
    QDeadlineTimer insisting_;
};

} // namespace es::game
