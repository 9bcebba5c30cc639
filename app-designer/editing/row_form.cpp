#include "row_form.hpp"

#include "services/looks.hpp"
#include "services/modes.hpp"
#include "table_model.hpp"
#include "widgets.hpp"

#include <QApplication>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>

namespace es::designer {
namespace {

constexpr int kPictureSize = 56;
constexpr QSizeF kPreviewSize(150, 205);

} // namespace

RowForm::RowForm(Draft& draft)
    : draft_(draft), table_(&services::schema().tables.front()), picture_(new QLabel), title_(headingLabel()),
      rules_(plainLabel({}, kAccent)), problems_(plainLabel({}, kBad)), scroll_(new QScrollArea) {
    rules_->setObjectName("rules");
    picture_->setObjectName("preview");
    scroll_->setWidgetResizable(true);
    scroll_->setFrameShape(QFrame::NoFrame);
    auto* header = new QGridLayout;
    header->setHorizontalSpacing(12);
    header->addWidget(picture_, 0, 0, 2, 1, Qt::AlignTop);
    header->addWidget(title_, 0, 1);
    header->addWidget(rules_, 1, 1, Qt::AlignTop);
    header->setRowStretch(1, 1);
    header->setColumnStretch(1, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(header);
    layout->addWidget(scroll_, 1);
    layout->addWidget(problems_);
    connect(&draft, &Draft::rowChanged, this, &RowForm::follow);
    connect(&draft, &Draft::reloaded, this, &RowForm::rebuild);
    connect(&draft, &Draft::reviewed, this, &RowForm::updateHeader);
}

void RowForm::showRow(const content::TableSchema& table, const std::string& id) {
    if (table_ != &table || id_ != id) {
        table_ = &table;
        id_ = id;
        scroll_->verticalScrollBar()->setValue(0);
        rebuild();
    }
}

bool RowForm::eventFilter(QObject* /*watched*/, QEvent* event) {
    // A text field would keep these keys for a history of its own.
    const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    return key != nullptr && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
}

void RowForm::follow() {
    if (stored() != shown_) {
        rebuild();
    }
}

void RowForm::rebuild() {
    const QWidget* focused = QApplication::focusWidget();
    const std::string focusedPath = scroll_->isAncestorOf(focused) ? focused->objectName().toStdString() : "";
    const int position = scroll_->verticalScrollBar()->value();
    // The old form may be in the middle of sending the signal that led here.
    if (QWidget* old = scroll_->takeWidget()) {
        old->deleteLater();
    }
    shown_ = stored();
    auto* page = new QWidget;
    auto* form = new QFormLayout;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 8, 8, 0);
    column->addLayout(form);
    column->addStretch(1);
    if (!shown_.is_null()) {
        FormBuilder(draft_.tables(), page, [this, page](const Place& place, const auto& edit, bool reshapes) {
            if (scroll_->widget() == page) {
                change(place, edit, reshapes);
            }
        }).addRow(form, *table_->row, shown_);
    }
    for (QWidget* child : page->findChildren<QWidget*>()) {
        child->installEventFilter(this);
    }
    scroll_->setWidget(page);
    scroll_->verticalScrollBar()->setValue(position);
    if (auto* same = page->findChild<QWidget*>(qt(focusedPath)); same != nullptr && !focusedPath.empty()) {
        same->setFocus();
    }
    updateHeader();
}

void RowForm::change(const Place& place, const std::function<void(Json&)>& edit, bool reshapes) {
    Json row = shown_;
    Json& value = row[place.pointer];
    edit(value);
    if (value.is_null()) {
        row[place.pointer.parent_pointer()].erase(place.pointer.back());
    }
    if (!reshapes) {
        shown_ = row;
    }
    draft_.edit(table_->name, id_, std::move(row), reshapes ? "" : place.path);
}

void RowForm::updateHeader() {
    const Json& icon = content::memberOf(shown_, "icon");
    const Json& name = content::memberOf(shown_, "name");
    const auto& compiled = draft_.review().compiled;
    const std::optional<art::Artwork> artwork =
        compiled ? services::rowArtwork(*compiled, table_->name, id_) : std::nullopt;
    picture_->setVisible(artwork || icon.is_string());
    if (!artwork) {
        picture_->setPixmap(
            gameIcon(icon.is_string() ? qt(icon.get<std::string>()) : "").pixmap(kPictureSize));
    } else if (artwork->key != pictureKey_) {
        QImage image = art::render(*artwork, artwork->canvas.scaled(kPreviewSize, Qt::KeepAspectRatio),
                                   devicePixelRatioF());
        image.setDevicePixelRatio(devicePixelRatioF());
        picture_->setPixmap(QPixmap::fromImage(image));
    }
    pictureKey_ = artwork ? artwork->key : QString();
    title_->setText(shown_.is_null() ? tr("No row is selected")
                                     : qt(name.is_string() ? name.get<std::string>() : id_));
    rules_->setText(summaryOf(draft_, *table_, id_));
    QStringList lines;
    constexpr int kProblemsShown = 3;
    for (const content::Problem& problem : draft_.review().problems) {
        if (problem.table == table_->name && problem.row == id_ && lines.size() < kProblemsShown) {
            lines.append(qt(content::Problem{.field = problem.field, .message = problem.message}.text()));
        }
    }
    problems_->setText(lines.join('\n'));
    problems_->setVisible(!lines.isEmpty());
}

void RowForm::focusField(std::string path) {
    for (; !path.empty();
         path.resize(path.find_last_of(".[") == std::string::npos ? 0 : path.find_last_of(".["))) {
        if (auto* widget = scroll_->widget()->findChild<QWidget*>(qt(path))) {
            widget->setFocus(Qt::TabFocusReason);
            scroll_->ensureWidgetVisible(widget);
            return;
        }
    }
}

} // namespace es::designer
