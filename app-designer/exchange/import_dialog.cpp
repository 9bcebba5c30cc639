#include "exchange/import_dialog.hpp"

#include "base/text.hpp"
#include "content/sheet.hpp"
#include "lists/changes_dialog.hpp"
#include "prompts.hpp"
#include "services/exchange.hpp"
#include "services/modes.hpp"
#include "services/publishing.hpp"
#include "services/workspace.hpp"
#include "widgets.hpp"

#include <QCheckBox>
#include <QFileInfo>

namespace es::designer {
namespace {

using Read = std::function<services::ContentFiles(const content::Tables& draft)>;

struct Plan {
    content::RowChanges changes;
    QString refusal;
};

Plan planFor(store::Database& db, const Read& read, bool replace) {
    try {
        const content::Tables draft = services::loadDraft(db);
        return {services::planImport(draft, read(draft), replace)};
    } catch (const content::Invalid& invalid) {
        return {{}, problemLines(invalid.problems())};
    } catch (const Error& error) {
        return {{}, error.what()};
    }
}

void offer(Desk& desk, QWidget* parent, const QString& source, const Read& read) {
    auto* dialog =
        new ChangesDialog(parent, QObject::tr("Import from %1?").arg(source), QObject::tr("Import"));
    QCheckBox* replace = checkBox(QObject::tr("Also delete the rows that it lacks"), "replace");
    dialog->addOption(replace);
    const auto plan = [&desk, dialog, replace, read] {
        dialog->showChanges({});
        replace->setEnabled(false);
        desk.draft.withStore(
            dialog, QObject::tr("Nothing was imported"),
            [read, all = replace->isChecked()](store::Database& db) { return planFor(db, read, all); },
            [dialog, replace](Plan found) {
                replace->setEnabled(true);
                found.refusal.isEmpty() ? dialog->showChanges(std::move(found.changes))
                                        : dialog->showRefusal(found.refusal);
            });
    };
    QObject::connect(replace, &QCheckBox::toggled, dialog, plan);
    QObject::connect(dialog, &QDialog::accepted, dialog, [&desk, dialog] {
        desk.draft.edit(dialog->changes(), QObject::tr("the import"), "import");
    });
    plan();
    dialog->open();
}

} // namespace

void offerImport(Desk& desk, QWidget* parent, const QString& path, const std::string& table) {
    const QFileInfo file(path);
    const bool named =
        file.isDir() || std::ranges::any_of(services::schema().tables, [&](const content::TableSchema& each) {
            return equalIgnoringCase(each.name, file.completeBaseName().toStdString());
        });
    offer(desk, parent, file.fileName(),
          [from = path.toStdString(), into = named ? "" : table](const content::Tables& draft) {
              return services::readContent(from, into, draft);
          });
}

void offerPaste(Desk& desk, QWidget* parent, const std::string& table, const QString& text) {
    offer(desk, parent, QObject::tr("the clipboard"),
          [table, sheet = text.toStdString()](const content::Tables& draft) {
              services::ContentFiles pasted{.fileOfTable = {{table, "the clipboard"}}};
              for (auto& [id, row] : content::rowsFromSheet(services::schema().table(table), sheet,
                                                            draft.rows(table), {.table = table})) {
                  pasted.tables.put(table, id, std::move(row));
              }
              return pasted;
          });
}

void offerRelease(Desk& desk, QWidget* parent) {
    const QString failed = QObject::tr("The release's content was not taken in");
    const auto accept = [&desk, failed] {
        desk.draft.withStore(
            &desk, failed,
            [](store::Database& db) { return services::acceptRelease(db, services::shippedContent()); },
            // It is stored already; making it an edit too lets it be undone.
            [&desk](const services::ReleaseOffer& taken) {
                desk.draft.edit(taken.changes, QObject::tr("the merge"), "release");
            });
    };
    desk.draft.withStore(
        parent, failed,
        [](store::Database& db) { return services::releaseOffer(db, services::shippedContent()); },
        [parent, accept](const std::optional<services::ReleaseOffer>& found) {
            if (found && found->changes.empty()) {
                accept();
            } else if (found) {
                auto* dialog = new ChangesDialog(
                    parent, QObject::tr("This release brings new content. Merge it into your draft?"),
                    QObject::tr("Merge"));
                dialog->showChanges(found->changes,
                                    found->conflicts.empty()
                                        ? ""
                                        : QObject::tr("Your edits hold here:\n") +
                                              problemLines(found->conflicts).section('\n', 0, 7));
                QObject::connect(dialog, &QDialog::accepted, dialog, accept);
                dialog->open();
            }
        });
}

} // namespace es::designer
