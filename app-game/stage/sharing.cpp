#include "stage/sharing.hpp"

#include "services/telemetry/settings.hpp"

namespace es::game {

Sharing::Sharing(services::StoreWorker& store, QObject* parent)
    : QObject(parent), store_(store), courier_(store.location()) {
    const services::TelemetrySettings settings = services::settingsForPlay(store.location());
    recipient_ = settings.lists("kusto") ? QUrl(QString::fromStdString(settings.kusto.url)).host() : "";
    allowed_ = settings.share;
}

void Sharing::allow(bool allowed) {
    store_.post(
        this,
        [allowed](store::Database& db) {
            services::setSharing(db, allowed);
            return allowed;
        },
        [this](bool stored) {
            allowed_ = stored;
            Q_EMIT changed();
        },
        [this](const QString& cause) { Q_EMIT notice(tr("Not changed: %1.").arg(cause)); });
}

} // namespace es::game
