#include "lists/changes_view.hpp"

#include "base/text.hpp"
#include "content/captions.hpp"
#include "services/modes.hpp"
#include "widgets.hpp"

namespace es::designer {
namespace {

std::vector<content::PlainChange> fieldsOf(const content::RowChange& change) {
    static const content::Type unknown;
    const content::TableSchema* table = services::schema().find(change.table);
    const content::Type& type = table != nullptr ? *table->row : unknown;
    if (change.before.is_null()) {
        return {{"", "", "Added: " + content::plainValue(&type, change.after)}};
    }
    if (change.after.is_null()) {
        return {{"", content::plainValue(&type, change.before), "Removed"}};
    }
    return content::plainChanges(type, change.before, change.after);
}

} // namespace

ChangesView::ChangesView() {
    makeFlat(this, "changes");
    setHeaderLabels({tr("Row"), tr("Table"), tr("Field"), tr("Before"), tr("After")});
    connect(this, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) {
        if (const content::RowChange* change = currentChange()) {
            Q_EMIT opened({change->table, change->id}, std::string(lines_[indexOfTopLevelItem(item)].second));
        }
    });
}

void ChangesView::showChanges(const content::RowChanges& changes) {
    clear();
    changes_.clear();
    lines_.clear();
    QList<QStringList> lines;
    for (auto change = changes.begin(); change != changes.end() && lines_.size() < kMostLines; ++change) {
        const QString name =
            qt(content::nameOf(change->after.is_null() ? change->before : change->after, change->id));
        for (const content::PlainChange& field : fieldsOf(*change)) {
            lines_.emplace_back(changes_.size(), field.field);
            lines.append({name, tableTitle(change->table), qt(content::placeCaption(field.field)),
                          qt(field.before), qt(field.after)});
        }
        changes_.push_back(*change);
    }
    showLines(this, lines, changes.size() - changes_.size());
    for (int line = 0; line < lines.size(); ++line) {
        topLevelItem(line)->setForeground(3, kMuted);
        topLevelItem(line)->setForeground(4, changes_[lines_[line].first].after.is_null() ? kBad : kChanged);
    }
}

const content::RowChange* ChangesView::currentChange() const {
    const auto line = static_cast<std::size_t>(currentIndex().row());
    return line < lines_.size() ? &changes_[lines_[line].first] : nullptr;
}

QString tallyOf(const content::RowChanges& changes) {
    std::array<std::int64_t, 3> counts{};
    for (const content::RowChange& change : changes) {
        ++counts[change.before.is_null() ? 0 : (change.after.is_null() ? 2 : 1)];
    }
    QStringList parts;
    for (const auto& [count, what] :
         {std::pair{counts[0], " added"}, {counts[1], " changed"}, {counts[2], " removed"}}) {
        if (count > 0) {
            parts.append(qt(parts.isEmpty() ? counted(count, "row") : std::to_string(count)) + what);
        }
    }
    return parts.isEmpty() ? QObject::tr("No difference") : parts.join(", ");
}

} // namespace es::designer
