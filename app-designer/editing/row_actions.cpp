#include "editing/row_actions.hpp"

#include "base/text.hpp"
#include "content/values.hpp"
#include "prompts.hpp"
#include "services/modes.hpp"
#include "widgets.hpp"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>

namespace es::designer {
namespace {

QString subjectOf(const content::RowChanges& changes) {
    return qt(changes.size() == 1 ? changes.front().id : counted(std::ssize(changes), "row"));
}

/// `accept` throws an Error to object, and the dialog then stays open.
void askId(QWidget* parent, const QString& title, const QString& question, const QString& suggested,
           const std::function<void(const std::string&)>& accept) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* id = new QLineEdit(suggested);
    id->setObjectName("newId");
    id->setMinimumWidth(420);
    id->selectAll();
    QLabel* objection = plainLabel({}, kBad);
    objection->setObjectName("objection");
    objection->setMinimumHeight(2 * objection->fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    dialog->setLayout(down({plainLabel(question), id, objection, buttons}));
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=] {
        try {
            accept(id->text().simplified().replace(' ', '_').toStdString());
            dialog->accept();
        } catch (const Error& error) {
            objection->setText(error.what());
            dialog->resize(dialog->width(), dialog->heightForWidth(dialog->width()));
        }
    });
    dialog->open();
}

/// Once the dialog is gone, or that would take the focus back.
void openSoon(Desk& desk, const content::RowKey& row, const std::string& field) {
    desk.open(row);
    QTimer::singleShot(0, &desk, [&desk, row, field] { desk.open(row, field); });
}

std::string freeCopyId(const content::Tables& tables, const std::string& table, const std::string& id) {
    constexpr std::size_t kKept = 54;
    const std::string base = id.substr(0, kKept) + "_copy";
    std::string free = base;
    for (int number = 2; !tables.row(table, free).is_null(); ++number) {
        free = base + std::to_string(number);
    }
    return free;
}

} // namespace

void addRow(Desk& desk, QWidget* parent, const std::string& table, const Json& like) {
    const std::string model = textOf(content::memberOf(like, "id")).toStdString();
    askId(parent, QObject::tr("New row"),
          QObject::tr("Its id, by which other rows and saves will refer to it:"),
          model.empty() ? "" : qt(freeCopyId(desk.draft.tables(), table, model)),
          [&desk, table, like](const std::string& id) {
              const content::Tables& tables = desk.draft.tables();
              const content::TableSchema& schema = services::schema().table(table);
              services::requireFreeId(tables, table, id);
              Json row = content::starterRow(schema, id, tables);
              if (row.contains("name")) {
                  row["name"] = captionOf(id).toStdString();
                  row.update(like.is_null() ? Json::object() : like);
                  row["id"] = id;
              }
              desk.draft.edit({{table, id, nullptr, std::move(row)}}, QObject::tr("adding %1").arg(qt(id)),
                              "add");
              openSoon(desk, {table, id}, "name");
          });
}

void duplicateRows(Desk& desk, QWidget* parent, const std::string& table,
                   const std::vector<std::string>& ids) {
    const content::Tables& tables = desk.draft.tables();
    if (ids.size() == 1) {
        addRow(desk, parent, table, tables.row(table, ids.front()));
        return;
    }
    content::RowChanges changes;
    attempt(parent, QObject::tr("Nothing was duplicated"), [&] {
        for (const std::string& id : ids) {
            changes.push_back({table, freeCopyId(tables, table, id), nullptr, tables.row(table, id)});
            changes.back().after["id"] = changes.back().id;
            services::requireFreeId(tables, table, changes.back().id);
        }
        desk.draft.edit(changes, QObject::tr("adding %1").arg(subjectOf(changes)), "add");
    });
}

void renameRow(Desk& desk, QWidget* parent, const content::RowKey& row) {
    const std::vector<content::Usage> usages = services::usagesOf(desk.draft.tables(), row);
    askId(parent, QObject::tr("Rename"),
          QObject::tr("Its new id, also for the %1 to it:").arg(qt(counted(std::ssize(usages), "reference"))),
          qt(row.second), [&desk, row](const std::string& id) {
              if (id == row.second) {
                  return;
              }
              const content::RowChange* change = desk.draft.unpublished(row);
              desk.draft.edit(services::renameRow(desk.draft.tables(), row, id,
                                                  change == nullptr || !change->before.is_null()),
                              QObject::tr("renaming %1").arg(qt(row.second)), "rename");
              desk.open({row.first, id});
          });
}

void deleteRows(Desk& desk, QWidget* parent, const std::string& table, const std::vector<std::string>& ids) {
    const QString subject = ids.size() == 1 ? desk.nameOf(table, ids.front()) : QObject::tr("These rows");
    attempt(parent, QObject::tr("%1 cannot be deleted while in use here").arg(subject), [&] {
        const content::RowChanges changes = services::deleteRows(desk.draft.tables(), table, ids);
        desk.draft.edit(changes, QObject::tr("deleting %1").arg(subjectOf(changes)), "delete");
    });
}

void toggleProvisional(Desk& desk, const std::string& table, const std::vector<std::string>& ids) {
    const content::Tables& tables = desk.draft.tables();
    const bool confirm = std::ranges::all_of(ids, [&](const std::string& id) {
        return content::memberOf(tables.row(table, id), content::kConfirmed) == false;
    });
    content::RowChanges changes;
    for (const std::string& id : ids) {
        changes.push_back({table, id, tables.row(table, id), tables.row(table, id)});
        changes.back().after[content::kConfirmed] = false;
        if (confirm) {
            changes.back().after.erase(content::kConfirmed);
        }
    }
    desk.draft.edit(changes, QObject::tr("marking %1").arg(subjectOf(changes)));
}

void revertRows(Desk& desk, QWidget* parent, const content::RowChanges& changes) {
    attempt(parent, QObject::tr("Reverting would delete a row that is in use here"), [&] {
        const content::Tables& tables = desk.draft.tables();
        content::RowChanges back;
        for (const content::RowChange& change : changes) {
            if (change.before.is_null()) {
                services::deleteRows(tables, change.table, {change.id});
            }
            back.push_back({change.table, change.id, tables.row(change.table, change.id), change.before});
        }
        desk.draft.edit(back, QObject::tr("reverting %1").arg(subjectOf(back)), "revert");
    });
}

} // namespace es::designer
