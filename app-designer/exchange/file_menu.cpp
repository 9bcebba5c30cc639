#include "exchange/file_menu.hpp"

#include "exchange/import_dialog.hpp"
#include "prompts.hpp"
#include "services/exchange.hpp"
#include "services/modes.hpp"
#include "services/publishing.hpp"
#include "store/backup.hpp"
#include "widgets.hpp"

#include <QDate>
#include <QDir>
#include <QMenu>

namespace es::designer {
namespace {

using Write = std::function<void(store::Database&, const std::string& path)>;

/// What to do with a chosen path: write it off the UI thread, and say so.
std::function<void(const QString&)> writing(Desk& desk, QWidget* window, const Write& write) {
    return [&desk, window, write](const QString& path) {
        desk.draft.withStore(
            window, QObject::tr("Nothing was written"),
            [write, path](store::Database& db) {
                write(db, path.toStdString());
                return path;
            },
            [&desk](const QString& written) { Q_EMIT desk.said(QObject::tr("Written to %1").arg(written)); });
    };
}

void offerExport(Desk& desk, QWidget* window, const QString& folder, const char* format) {
    const auto write = writing(desk, window, [format](store::Database& db, const std::string& path) {
        services::exportContent(services::loadDraft(db), path, format);
    });
    if (std::ranges::any_of(services::schema().tables, [&](const content::TableSchema& table) {
            return QDir(folder).exists(qt(table.name + "." + format));
        })) {
        confirm(window, QObject::tr("Replace the tables in this folder?"),
                QObject::tr("Edits to them that you have not imported will be lost."), QObject::tr("Replace"),
                [write, folder] { write(folder); });
    } else {
        write(folder);
    }
}

void offerRestore(Desk& desk, QWidget* window, const QString& file) {
    confirm(window, QObject::tr("Restore %1?").arg(QFileInfo(file).fileName()),
            QObject::tr(
                "It replaces the draft, the versions, the log, the heroes, their saves and the telemetry. "
                "A copy of all that is kept first."),
            QObject::tr("Restore"), [&desk, window, file] {
                desk.draft.withStore(
                    window, QObject::tr("Nothing was restored"),
                    [file](store::Database& db) { return store::restore(db, file.toStdString()); },
                    [&desk, window](const std::string& earlier) {
                        desk.draft.undoStack().clear();
                        desk.draft.sync();
                        tell(window, QObject::tr("Restored"),
                             QObject::tr("What the database held before is in %1").arg(qt(earlier)));
                    });
            });
}

} // namespace

void addFileCommands(QMenu* menu, Desk& desk, QWidget* window, const std::function<std::string()>& table) {
    const auto add = [&](const char* name, const QString& text,
                         const std::function<void(const QString& title)>& work) {
        QAction* action = menu->addAction(
            text, window, [work, title = QString(text).remove('&').chopped(1)] { work(title); });
        action->setObjectName(name);
        return action;
    };
    const auto import = [&desk, window, table](const QString& path) {
        offerImport(desk, window, path, table());
    };
    add("importTable", QObject::tr("&Import a table…"), [=](const QString& title) {
        askFile(window, title, {QObject::tr("Tables (*.csv *.tsv *.json)")}, {}, import);
    })->setShortcut(QKeySequence("Ctrl+I"));
    add("importFolder", QObject::tr("Import a &folder…"),
        [=](const QString& title) { askFolder(window, title, import); });
    menu->addSeparator();
    add("exportTable", QObject::tr("&Export this table…"), [=, &desk](const QString& title) {
        askFile(window, title, {"CSV (*.csv)", "JSON (*.json)"}, qt(table()),
                writing(desk, window, [name = table()](store::Database& db, const std::string& file) {
                    services::exportTable(services::loadDraft(db), name, file);
                }));
    })->setShortcut(QKeySequence("Ctrl+E"));
    for (const auto& [name, text, suffix] :
         {std::tuple{"exportCsv", QObject::tr("Export all tables as &CSV…"), "csv"},
          {"exportJson", QObject::tr("Export all tables as &JSON…"), "json"}}) {
        add(name, text, [&desk, window, format = suffix](const QString& title) {
            askFolder(window, title, [&desk, window, format](const QString& folder) {
                offerExport(desk, window, folder, format);
            });
        });
    }
    add("exportSchemas", QObject::tr("Export JSON &Schemas…"), [&desk, window](const QString& title) {
        askFolder(window, title, writing(desk, window, [](store::Database&, const std::string& folder) {
                      services::exportSchemas(folder);
                  }));
    });
    menu->addSeparator();
    const QStringList backups{QObject::tr("Backups (*.db)"), QObject::tr("All files (*)")};
    add("backUp", QObject::tr("&Back up…"), [&desk, window, backups](const QString& title) {
        askFile(window, title, backups, "echospire-" + QDate::currentDate().toString(Qt::ISODate),
                writing(desk, window, store::backUp));
    });
    add("restore", QObject::tr("&Restore…"), [&desk, window, backups](const QString& title) {
        askFile(window, title, backups, {},
                [&desk, window](const QString& file) { offerRestore(desk, window, file); });
    });
}

} // namespace es::designer
