#include "content_page.hpp"

#include "content/references.hpp"
#include "content/validate.hpp"
#include "content/values.hpp"
#include "services/modes.hpp"
#include "widgets.hpp"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QSplitter>
#include <QTableView>

namespace es::designer {

ContentPage::ContentPage(Draft& draft)
    : draft_(draft), table_(&services::schema().tables.front()), model_(draft), title_(headingLabel()),
      help_(plainLabel({}, kMuted)), search_(new QLineEdit), grid_(new QTableView),
      duplicate_(button(tr("Duplicate…"), "duplicateRow")), delete_(button(tr("Delete"), "deleteRow")),
      form_(new RowForm(draft)) {
    filtered_.setSourceModel(&model_);
    filtered_.setFilterKeyColumn(-1);
    filtered_.setFilterCaseSensitivity(Qt::CaseInsensitive);
    filtered_.setSortCaseSensitivity(Qt::CaseInsensitive);
    // A row that is being edited stays where it is, even when it stops matching the search.
    filtered_.setDynamicSortFilter(false);

    auto* splitter = new QSplitter;
    splitter->addWidget(makeGridSide());
    splitter->addWidget(form_);
    splitter->setSizes({5'000, 6'000});
    splitter->setChildrenCollapsible(false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);

    connect(search_, &QLineEdit::textChanged, this, [this](const QString& text) {
        filtered_.setFilterFixedString(text);
        restoreSelection();
    });
    connect(grid_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &ContentPage::updateSelection);
    connect(&draft, &Draft::reloaded, this, [this] {
        restoreSelection();
        grid_->resizeColumnsToContents();
    });
    connect(duplicate_, &QPushButton::clicked, this, [this] {
        addRow(tr("Duplicate the row"), draft_.tables().row(table_->name, selected_),
               qt(selected_) + "_copy");
    });
    connect(delete_, &QPushButton::clicked, this, &ContentPage::deleteRow);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, search_,
            qOverload<>(&QWidget::setFocus));
}

QWidget* ContentPage::makeGridSide() {
    search_->setObjectName("search");
    search_->setPlaceholderText(tr("Search"));
    search_->setClearButtonEnabled(true);
    grid_->setObjectName("grid");
    grid_->setModel(&filtered_);
    grid_->setSelectionBehavior(QAbstractItemView::SelectRows);
    grid_->setSelectionMode(QAbstractItemView::SingleSelection);
    grid_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    grid_->setAlternatingRowColors(true);
    grid_->setShowGrid(false);
    grid_->setWordWrap(false);
    grid_->setTabKeyNavigation(false);
    grid_->verticalHeader()->hide();
    grid_->horizontalHeader()->setStretchLastSection(true);
    grid_->horizontalHeader()->setHighlightSections(false);
    grid_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    grid_->horizontalHeader()->setResizeContentsPrecision(100);
    grid_->setSortingEnabled(true);

    QPushButton* add = button(tr("New…"), "newRow");
    add->setShortcut(QKeySequence::New);
    connect(add, &QPushButton::clicked, this, [this] { addRow(tr("New row"), {}, {}); });
    auto* tools = new QHBoxLayout;
    tools->addWidget(search_, 1);
    for (QPushButton* each : {add, duplicate_, delete_}) {
        tools->addWidget(each);
    }
    auto* side = new QWidget;
    auto* layout = new QVBoxLayout(side);
    layout->addWidget(title_);
    layout->addWidget(help_);
    layout->addLayout(tools);
    layout->addWidget(grid_, 1);
    return side;
}

void ContentPage::showTable(const content::TableSchema& table) {
    table_ = &table;
    const std::string last = lastSelected_[table.name];
    title_->setText(qt(table.title));
    help_->setText(qt(table.help));
    model_.setTable(table);
    search_->clear();
    grid_->sortByColumn(0, Qt::AscendingOrder);
    grid_->resizeColumnsToContents();
    selected_ = last;
    restoreSelection();
}

void ContentPage::showRow(const std::string& id, const std::string& field) {
    search_->clear();
    selected_ = id;
    restoreSelection();
    form_->focusField(field);
}

void ContentPage::restoreSelection() {
    const QModelIndex kept = filtered_.mapFromSource(model_.indexOf(selected_));
    grid_->setCurrentIndex(kept.isValid() ? kept : filtered_.index(0, 0));
    updateSelection();
}

void ContentPage::updateSelection() {
    const QModelIndex current = filtered_.mapToSource(grid_->currentIndex());
    selected_ = current.isValid() ? model_.idAt(current.row()) : "";
    lastSelected_[table_->name] = selected_;
    duplicate_->setEnabled(current.isValid());
    delete_->setEnabled(current.isValid());
    form_->showRow(*table_, selected_);
}

void ContentPage::addRow(const QString& title, Json row, const QString& suggestedId) {
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(420);
    auto* id = new QLineEdit(suggestedId);
    id->setObjectName("newId");
    id->selectAll();
    QLabel* objection = plainLabel({}, kBad);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(dialog);
    layout->setSizeConstraint(QLayout::SetMinimumSize);
    for (QWidget* widget : std::initializer_list<QWidget*>{
             plainLabel(tr("Its id, by which other rows and saves will refer to it:")), id, objection,
             buttons}) {
        layout->addWidget(widget);
    }
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, dialog, [=, this, row = std::move(row)] {
        const std::string name = id->text().trimmed().toStdString();
        const content::Problems problems = content::validateValue(services::schema(), draft_.tables(),
                                                                  *table_->row->field("id")->type, name, {});
        if (!problems.empty() || !draft_.tables().row(table_->name, name).is_null()) {
            objection->setText(problems.empty() ? tr("This table already has a row with that id.")
                                                : qt(problems.front().message));
            dialog->resize(dialog->width(), dialog->heightForWidth(dialog->width()));
            return;
        }
        const Json start = row.is_null() ? content::starter(*table_->row, draft_.tables()) : row;
        draft_.edit(table_->name, name,
                    content::withSelection(*table_->row, start, "id", name, draft_.tables()));
        dialog->accept();
        // Once the dialog is gone, or it would hand the focus back to the button.
        QTimer::singleShot(0, this, [this] { form_->focusField("name"); });
        showRow(name);
    });
    dialog->open();
}

void ContentPage::deleteRow() {
    QStringList usages;
    for (const content::Usage& usage :
         content::findUsages(services::schema(), draft_.tables(), table_->name, selected_)) {
        usages.append(qt(usage.table + "/" + usage.row + ", " + usage.field));
    }
    if (usages.isEmpty()) {
        draft_.edit(table_->name, std::string(selected_), nullptr);
    } else {
        tell(this, tr("%1 cannot be deleted while these use it").arg(qt(selected_)), usages.join('\n'));
    }
}

} // namespace es::designer
