#include "widgets.hpp"

#include "art/icon_painter.hpp"
#include "content/captions.hpp"
#include "services/modes.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDateTime>
#include <QFileDialog>
#include <QFileIconProvider>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPixmapCache>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

namespace es::designer {

namespace {

QMessageBox* messageBox(QWidget* parent, const QString& title, const QString& text,
                        QMessageBox::StandardButton closer) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, QObject::tr("EchoSpire Designer"), {}, closer, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setEscapeButton(closer);
    box->setTextFormat(Qt::PlainText);
    constexpr int kLinesShown = 12;
    const bool tooLong = text.count('\n') >= kLinesShown;
    box->setText(title + "\n\n" + (tooLong ? text.section('\n', 0, kLinesShown - 1) + "\n…" : text));
    box->setDetailedText(tooLong ? text : QString());
    return box;
}

QBoxLayout* lined(QBoxLayout::Direction direction, std::initializer_list<QWidget*> widgets) {
    auto* layout = new QBoxLayout(direction);
    for (QWidget* widget : widgets) {
        widget != nullptr ? layout->addWidget(widget) : layout->addStretch(1);
    }
    return layout;
}

/// Qt's own looks into each file for its type. Closing any handle to the database or its log, even that one,
/// takes away all the locks that this program holds on it, and another program would then delete the log.
class IconsByName : public QFileIconProvider {
public:
    using QFileIconProvider::icon;
    [[nodiscard]] QIcon icon(const QFileInfo& file) const override {
        return icon(file.isDir() ? Folder : File);
    }
    [[nodiscard]] QString type(const QFileInfo& file) const override {
        return file.isDir() ? QObject::tr("Folder") : file.suffix();
    }
};

QFileDialog* fileDialog(QWidget* parent, const QString& title,
                        const std::function<void(const QString&)>& chosen) {
    static IconsByName icons;
    auto* dialog = new QFileDialog(parent, title);
    // A desktop's dialog may look into files too.
    dialog->setOption(QFileDialog::DontUseNativeDialog);
    dialog->setIconProvider(&icons);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // Once it has closed, so that whatever follows is not shown behind it.
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen, Qt::QueuedConnection);
    return dialog;
}

} // namespace

QString textOf(const Json& value) {
    return value.is_string() ? qt(value.get_ref<const std::string&>()) : QString();
}

QString tableTitle(const std::string& table) {
    const content::TableSchema* known = services::schema().find(table);
    return qt(known != nullptr ? known->title : table);
}

QString captionOf(std::string_view key) {
    return qt(content::captionOf(key));
}

QString percent(double rate) {
    return qt(fmt::format("{:.1f}%", 100 * rate));
}

QString points(double change) {
    return QString::asprintf("%+.1f", 100 * change).replace('-', "−");
}

QString localTime(const std::string& stored) {
    return QDateTime::fromString(qt(stored), Qt::ISODateWithMs).toLocalTime().toString("yyyy-MM-dd HH:mm");
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QIcon gameIcon(const QString& name, const QColor& colour) {
    QPixmap picture;
    if (const QString key = name + colour.name(); !QPixmapCache::find(key, &picture)) {
        picture = QPixmap::fromImage(art::paintIcon(name, 64, colour));
        QPixmapCache::insert(key, picture);
    }
    return picture;
}

QLabel* plainLabel(const QString& text, const QColor& colour) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    if (colour.isValid()) {
        tint(label, colour);
    }
    return label;
}

void tint(QLabel* label, const QColor& colour) {
    QPalette palette;
    palette.setColor(QPalette::WindowText, colour);
    label->setPalette(palette);
}

QLabel* headingLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setFont(QFont("EB Garamond", 20));
    return label;
}

QPushButton* button(const QString& text, const char* objectName) {
    auto* made = new QPushButton(text);
    made->setObjectName(objectName);
    return made;
}

QCheckBox* checkBox(const QString& text, const char* objectName) {
    auto* box = new QCheckBox(text);
    box->setObjectName(objectName);
    // Fusion takes the frame's colour from the window's, which on a dark one leaves no frame to see.
    QPalette palette;
    palette.setColor(QPalette::Window, kMuted);
    box->setPalette(palette);
    return box;
}

QComboBox* comboBox(const char* objectName) {
    auto* combo = new QComboBox;
    combo->setObjectName(objectName);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setMinimumContentsLength(9);
    combo->setMaxVisibleItems(24);
    return combo;
}

QSpinBox* spinBox(const char* objectName, int min, int max, int value) {
    auto* spin = new QSpinBox;
    spin->setObjectName(objectName);
    spin->setRange(min, max);
    spin->setValue(value);
    return spin;
}

QLineEdit* searchField(const char* objectName, const QString& hint) {
    auto* field = new QLineEdit;
    field->setObjectName(objectName);
    field->setPlaceholderText(hint);
    field->setAccessibleName(hint);
    field->setClearButtonEnabled(true);
    return field;
}

void refill(QComboBox* combo, const QList<std::pair<QString, QString>>& items) {
    const QSignalBlocker quiet(combo);
    const QVariant chosen = combo->currentData();
    combo->clear();
    for (const auto& [text, data] : items) {
        combo->addItem(text, data);
    }
    combo->setCurrentIndex(std::max(combo->findData(chosen), 0));
}

QBoxLayout* across(std::initializer_list<QWidget*> widgets) {
    return lined(QBoxLayout::LeftToRight, widgets);
}

QBoxLayout* down(std::initializer_list<QWidget*> widgets) {
    return lined(QBoxLayout::TopToBottom, widgets);
}

QWidget* holding(QBoxLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    layout->setContentsMargins({});
    return widget;
}

void recaption(QWidget* field, const QString& caption) {
    field->parentWidget()->findChild<QLabel*>()->setText(caption);
    field->setAccessibleName(caption);
}

QWidget* captioned(const QString& caption, QWidget* field) {
    QLabel* label = plainLabel(caption, kMuted);
    label->setWordWrap(false);
    field->setAccessibleName(caption);
    QBoxLayout* layout = down({label, field});
    layout->setSpacing(2);
    QWidget* whole = holding(layout);
    whole->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return whole;
}

QTreeWidget* listWidget(const QStringList& columns, const char* objectName) {
    auto* list = new QTreeWidget;
    list->setHeaderLabels(columns);
    makeFlat(list, objectName);
    return list;
}

void makeFlat(QTreeWidget* list, const char* objectName) {
    list->setObjectName(objectName);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setAlternatingRowColors(true);
}

void showLines(QTreeWidget* list, const QList<QStringList>& lines, std::size_t leftOut) {
    constexpr int kSeenWhole = 24;
    list->clear();
    QList<QTreeWidgetItem*> items;
    for (const QStringList& line : lines) {
        items.append(new QTreeWidgetItem(line));
        for (int column = 0; column < line.size(); ++column) {
            if (line[column].size() > kSeenWhole) {
                items.back()->setToolTip(column, plainTip(line[column]));
            }
        }
    }
    if (leftOut > 0) {
        items.append(new QTreeWidgetItem({QObject::tr("and %1 more").arg(leftOut)}));
        items.back()->setDisabled(true);
    }
    list->addTopLevelItems(items);
    fitColumns(list);
}

void fitColumns(QTreeWidget* list) {
    constexpr int kWidest = 300;
    constexpr int kAir = 10;
    for (int column = 0; column < list->columnCount(); ++column) {
        list->resizeColumnToContents(column);
        // The last column stretches over what is left.
        const bool last = column + 1 == list->columnCount();
        list->setColumnWidth(column, last ? kAir : std::min(list->columnWidth(column) + kAir, kWidest));
    }
}

QString problemLines(const content::Problems& problems) {
    constexpr std::size_t kListed = 200;
    QStringList lines;
    for (const content::Problem& problem : std::span(problems).first(std::min(problems.size(), kListed))) {
        QStringList place{QFileInfo(qt(problem.file)).fileName(), tableTitle(problem.table), qt(problem.row),
                          qt(content::placeCaption(problem.field))};
        place.removeAll("");
        lines.append(place.join(", ") + (place.isEmpty() ? "" : ": ") + qt(problem.message));
    }
    if (problems.size() > kListed) {
        lines.append(QObject::tr("and %1 more").arg(problems.size() - kListed));
    }
    return lines.join('\n');
}

bool attempt(QWidget* parent, const QString& title, const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const content::Invalid& invalid) {
        tell(parent, title, problemLines(invalid.problems()));
    } catch (const Error& error) {
        tell(parent, title, error.what());
    }
    return false;
}

void askFile(QWidget* parent, const QString& title, const QStringList& filters, const QString& name,
             const std::function<void(const QString&)>& chosen) {
    QFileDialog* dialog = fileDialog(parent, title, chosen);
    dialog->setNameFilters(filters);
    dialog->setFileMode(name.isEmpty() ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
    if (!name.isEmpty()) {
        const auto takeSuffix = [dialog](const QString& filter) {
            dialog->setDefaultSuffix(filter.section("*.", 1, 1).remove(')').trimmed());
        };
        takeSuffix(filters.front());
        QObject::connect(dialog, &QFileDialog::filterSelected, dialog, takeSuffix);
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->selectFile(name);
    }
    dialog->open();
}

void askFolder(QWidget* parent, const QString& title, const std::function<void(const QString&)>& chosen) {
    QFileDialog* dialog = fileDialog(parent, title, chosen);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

QMessageBox* tell(QWidget* parent, const QString& title, const QString& text) {
    QMessageBox* box = messageBox(parent, title, text, QMessageBox::Ok);
    box->open();
    return box;
}

QMessageBox* confirm(QWidget* parent, const QString& title, const QString& text, const QString& action,
                     const std::function<void()>& accepted) {
    QMessageBox* box = messageBox(parent, title, text, QMessageBox::Cancel);
    QPushButton* yes = box->addButton(action, QMessageBox::AcceptRole);
    yes->setObjectName("confirm");
    QObject::connect(yes, &QPushButton::clicked, parent, accepted);
    box->open();
    return box;
}

} // namespace es::designer
