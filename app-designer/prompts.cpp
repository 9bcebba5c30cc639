#include "prompts.hpp"

#include "content/captions.hpp"
#include "widgets.hpp"

#include <QFileDialog>
#include <QFileIconProvider>
#include <QMessageBox>
#include <QPushButton>

#include <span>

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
