// The editors of lists: entries that fold, move, double and go.
#include "forms/form_builder.hpp"

#include "content/captions.hpp"
#include "content/values.hpp"
#include "widgets.hpp"

#include <QFormLayout>
#include <QToolButton>

namespace es::designer {
namespace {

using content::Kind;
using content::Type;

/// It cuts its text at the end, where a plain button would cut the middle out.
class Title : public QToolButton {
public:
    explicit Title(QString text) : whole_(std::move(text)) { setText(" "); }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        constexpr int kArrow = 30;
        setText(fontMetrics().elidedText(whole_, Qt::ElideRight, width() - kArrow).replace('&', "&&"));
    }

private:
    QString whole_;
};

/// "Effect" for the entries of `effects`.
QString entryName(const std::string& path) {
    QString name = captionOf(path.substr(path.rfind('.') + 1));
    name.chop(name.endsWith("uses") ? 2 : (name.endsWith('s') ? 1 : 0));
    return name;
}

/// Long lists, and lists of lists, begin as an overview.
bool startsFolded(const Type& type, const Json& list) {
    const bool deep = std::ranges::any_of(
        type.item->fields, [](const content::Field& field) { return field.type->kind == Kind::List; });
    return list.size() > (deep ? 2U : 4U);
}

/// An entry with an id gets one that no other has.
void insertInto(Json& list, std::size_t index, Json entry) {
    if (const std::string base = textOf(content::memberOf(entry, "id")).toStdString(); !base.empty()) {
        const auto taken = [&](const Json& other) { return content::memberOf(other, "id") == entry["id"]; };
        for (int number = 2; std::ranges::any_of(list, taken); ++number) {
            entry["id"] = base + std::to_string(number);
        }
    }
    list = list.is_array() ? list : Json::array();
    list.insert(list.begin() + static_cast<std::ptrdiff_t>(index), std::move(entry));
}

} // namespace

QList<QWidget*> FormBuilder::entryTools(const Type& type, const Json& list, const std::string& path,
                                        std::size_t index) {
    const std::string here = content::fieldPath(path, index);
    QList<QWidget*> tools;
    const auto add = [&](bool possible, const QString& text, const QString& tip, const char* role,
                         const Edit& edit) {
        tools.append(tool(text, tip, path, "", edit));
        tools.back()->setObjectName(qt(here) + role);
        tools.back()->setEnabled(possible);
    };
    const auto swapWith = [&folds = folds_, path, index, here](std::size_t other) {
        return [&folds, path, index, here, other](Json& items) {
            std::swap(items[index], items[other]);
            std::swap(folds[here], folds[content::fieldPath(path, other)]);
        };
    };
    add(index > 0, "↑", QObject::tr("Move up"), ":up", swapWith(index - 1));
    if (!type.item->scalar()) {
        add(index + 1 < list.size(), "↓", QObject::tr("Move down"), ":down", swapWith(index + 1));
    }
    if (type.item->kind != Kind::Choice) {
        add(std::ssize(list) < type.max, "×2", QObject::tr("Duplicate"), ":copy",
            [index](Json& items) { insertInto(items, index + 1, items[index]); });
    }
    add(std::ssize(list) > type.min, "✕", QObject::tr("Remove"), ":remove",
        [index](Json& items) { items.erase(index); });
    return tools;
}

QWidget* FormBuilder::section(const Type& type, const Json& list, const std::string& path,
                              std::size_t index) {
    const std::string here = content::fieldPath(path, index);
    const bool folded = folds_.try_emplace(here, startsFolded(type, list)).first->second;
    const QString summary = qt(content::plainValue(type.item.get(), list[index]));
    const QString text = folded ? QString("%1. %2").arg(index + 1).arg(summary)
                                : QString("%1 %2").arg(entryName(path)).arg(index + 1);
    auto* title = new Title(text);
    equip(title, folded ? summary : QObject::tr("Fold"), here, ":fold",
          [&folds = folds_, here, folded](Json& /*entry*/) { folds[here] = !folded; });
    title->setArrowType(folded ? Qt::RightArrow : Qt::DownArrow);
    title->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    title->setIconSize({12, 12});
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QBoxLayout* bar = across({});
    bar->setSpacing(0);
    bar->addWidget(title, 1);
    for (QWidget* each : entryTools(type, list, path, index)) {
        bar->addWidget(each);
    }
    QWidget* header = holding(bar);
    header->setAutoFillBackground(true);
    header->setBackgroundRole(QPalette::Button);
    QBoxLayout* column = down({header});
    column->setSpacing(0);
    if (!folded) {
        column->addWidget(editor(*type.item, list[index], here));
    }
    return holding(column);
}

QWidget* FormBuilder::listEditor(const Type& type, const Json& list, const std::string& path) {
    QBoxLayout* layout = type.range() ? across({}) : down({});
    layout->setSpacing(4);
    for (std::size_t i = 0; i < list.size(); ++i) {
        if (type.item->scalar()) {
            QWidget* value = editor(*type.item, list[i], content::fieldPath(path, i));
            layout->addWidget(type.range() ? value : beside(QList{value} + entryTools(type, list, path, i)));
        } else {
            layout->addWidget(section(type, list, path, i));
        }
    }
    if (type.range()) {
        layout->addStretch(1);
    } else if (std::ssize(list) < type.max) {
        const auto append = [&folds = folds_, &type, &tables = desk_.draft.tables(), path](Json& items) {
            folds[content::fieldPath(path, items.size())] = false;
            insertInto(items, items.size(), content::starter(*type.item, tables));
        };
        const bool named = !type.item->scalar() && !list.empty();
        layout->addWidget(
            beside({tool(named ? "+ " + entryName(path) : QObject::tr("+ Add"), {}, path, ":add", append)}));
    }
    return holding(layout);
}

} // namespace es::designer
