#include "widgets.hpp"

#include "art/icon_painter.hpp"
#include "base/text.hpp"

#include <QApplication>
#include <QCheckBox>
#include <QDateTime>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QTreeWidget>

namespace es::designer {

namespace {

QMessageBox* messageBox(QWidget* parent, const QString& title, const QString& text,
                        QMessageBox::StandardButton closer) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, {}, closer, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setEscapeButton(closer);
    box->setTextFormat(Qt::PlainText);
    constexpr int kLinesShown = 12;
    const bool tooLong = text.count('\n') >= kLinesShown;
    box->setText(title + "\n\n" + (tooLong ? text.section('\n', 0, kLinesShown - 1) + "\n…" : text));
    box->setDetailedText(tooLong ? text : QString());
    return box;
}

} // namespace

void applyLook() {
    QApplication::setStyle("Fusion");
    QPalette palette(QColor(0x2b3147), QColor(0x1b1f2e));
    const QColor ink(0xeceff7);
    for (const auto& [role, colour] : {std::pair{QPalette::Base, QColor(0x12151f)},
                                       {QPalette::AlternateBase, QColor(0x181c29)},
                                       {QPalette::Highlight, QColor(0x2f6577)},
                                       {QPalette::HighlightedText, ink},
                                       {QPalette::Text, ink},
                                       {QPalette::WindowText, ink},
                                       {QPalette::ButtonText, ink},
                                       {QPalette::Mid, QColor(0x39425e)},
                                       {QPalette::PlaceholderText, kMuted.darker(130)}}) {
        palette.setColor(role, colour);
    }
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, kMuted.darker(150));
    }
    QApplication::setPalette(palette);
    QApplication::setFont(QFont("Inter", 10));
    QApplication::setWindowIcon(gameIcon("crystal-shine", kChanged));
}

QString captionOf(std::string_view key) {
    static const QRegularExpression idSuffix("Id(s?)$");
    static const QRegularExpression capital("([A-Z])");
    static const QRegularExpression hp("\\bhp\\b");
    QString words = qt(key).replace(idSuffix, "\\1").replace(capital, " \\1").toLower().replace(hp, "HP");
    words[0] = words[0].toUpper();
    return words;
}

QString percent(double rate) {
    return QString::number(100 * rate, 'f', 1) + "%";
}

QString localTime(const std::string& stored) {
    return QDateTime::fromString(qt(stored), Qt::ISODateWithMs).toLocalTime().toString("yyyy-MM-dd HH:mm");
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QIcon gameIcon(const QString& name, const QColor& colour) {
    return QPixmap::fromImage(art::paintIcon(name, 96, colour));
}

QLabel* plainLabel(const QString& text, const QColor& colour) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    if (colour.isValid()) {
        QPalette palette;
        palette.setColor(QPalette::WindowText, colour);
        label->setPalette(palette);
    }
    return label;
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

QCheckBox* checkBox(const QString& text) {
    auto* box = new QCheckBox(text);
    // Fusion takes the frame's colour from the window's, which on a dark one leaves no frame to see.
    QPalette palette;
    palette.setColor(QPalette::Window, kMuted);
    box->setPalette(palette);
    return box;
}

QTreeWidget* listWidget(const QStringList& columns, const char* objectName) {
    auto* list = new QTreeWidget;
    list->setObjectName(objectName);
    list->setHeaderLabels(columns);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setAlternatingRowColors(true);
    return list;
}

void fitColumns(QTreeWidget* list) {
    constexpr int kWidest = 300;
    constexpr int kAir = 14;
    for (int column = 0; column + 1 < list->columnCount(); ++column) {
        list->resizeColumnToContents(column);
        list->setColumnWidth(column, std::min(list->columnWidth(column) + kAir, kWidest));
    }
}

QTreeWidget* changesWidget() {
    return listWidget({QObject::tr("Table"), QObject::tr("Row"), QObject::tr("Field"), QObject::tr("Before"),
                       QObject::tr("After")},
                      "changes");
}

void showChanges(QTreeWidget* list, const content::RowChanges& changes) {
    list->clear();
    QList<QTreeWidgetItem*> items;
    for (const content::RowChange& change : changes) {
        const QStringList row{qt(change.table), qt(change.id)};
        if (change.before.is_null() || change.after.is_null()) {
            items.append(new QTreeWidgetItem(
                row +
                QStringList{"", "", change.after.is_null() ? QObject::tr("Removed") : QObject::tr("Added")}));
            continue;
        }
        for (const content::FieldChange& field : content::changedFields(change.before, change.after)) {
            const QStringList values{qt(field.field), qt(content::shownValue(field.before)),
                                     qt(content::shownValue(field.after))};
            items.append(new QTreeWidgetItem(row + values));
            items.back()->setToolTip(3, plainTip(values[1]));
            items.back()->setToolTip(4, plainTip(values[2]));
        }
    }
    list->addTopLevelItems(items);
    fitColumns(list);
}

QString changeLines(const content::RowChanges& changes) {
    return qt(join(content::describe(changes), "\n"));
}

QMessageBox* tell(QWidget* parent, const QString& title, const QString& text) {
    QMessageBox* box = messageBox(parent, title, text, QMessageBox::Ok);
    box->open();
    return box;
}

void confirm(QWidget* parent, const QString& title, const QString& text, const QString& action,
             const std::function<void()>& accepted) {
    QMessageBox* box = messageBox(parent, title, text, QMessageBox::Cancel);
    QPushButton* yes = box->addButton(action, QMessageBox::AcceptRole);
    yes->setObjectName("confirm");
    QObject::connect(yes, &QPushButton::clicked, parent, accepted);
    box->open();
}

} // namespace es::designer
