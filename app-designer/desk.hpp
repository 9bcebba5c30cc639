// What all pages of the designer share.
#pragma once

#include "draft.hpp"
#include "trying/game_launcher.hpp"
#include "trying/live_balance.hpp"

#include <QSettings>

namespace es::designer {

class Desk : public QObject {
    Q_OBJECT

public:
    Desk(services::StoreWorker& store, const QString& settingsFile)
        : draft(store), balance(draft), game(draft), settings(settingsFile, QSettings::IniFormat) {}

    Draft draft;
    LiveBalance balance;
    GameLauncher game;
    QSettings settings;

    /// Shows a row in its table's page, with the focus in `field`.
    void open(const content::RowKey& row, const std::string& field = {}) { Q_EMIT rowWanted(row, field); }

    /// A row's name, or its id if the draft lacks it. For "classes" it looks in each mode's.
    [[nodiscard]] QString nameOf(std::string_view table, const std::string& id) const;

Q_SIGNALS:
    void rowWanted(const es::content::RowKey& row, const std::string& field);
    /// News that needs no answer.
    void said(const QString& text);
};

} // namespace es::designer
