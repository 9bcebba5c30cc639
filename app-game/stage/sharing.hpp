// The player's say on whether their runs' events leave the machine, and the courier that takes them.
#pragma once

#include "services/telemetry/delivery.hpp"
#include "services/worker.hpp"

#include <QQmlEngine>

namespace es::game {

class Sharing : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QString recipient MEMBER recipient_ CONSTANT)
    Q_PROPERTY(bool allowed MEMBER allowed_ WRITE allow NOTIFY changed)

public:
    Sharing(services::StoreWorker& store, QObject* parent);
    /// QML's singleton is the child of the engine.
    static Sharing* create(QQmlEngine* engine, QJSEngine* /*scripts*/) {
        return engine->findChild<Sharing*>();
    }

    void allow(bool allowed);

Q_SIGNALS:
    void changed();
    void notice(const QString& text);

private:
    services::StoreWorker& store_;
    services::Courier courier_;
    QString recipient_; ///< The host that would get them; empty if the settings name none.
    bool allowed_ = false;
};

} // namespace es::game
