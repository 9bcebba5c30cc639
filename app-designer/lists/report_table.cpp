#include "lists/report_table.hpp"

#include "widgets.hpp"

namespace es::designer {
namespace {

constexpr int kNumberRole = Qt::UserRole;
constexpr int kRowRole = Qt::UserRole + 1;
constexpr int kPlaceRole = Qt::UserRole + 2;

class Line : public QTreeWidgetItem {
public:
    bool operator<(const QTreeWidgetItem& other) const override {
        const int column = treeWidget()->sortColumn();
        const QVariant own = data(column, kNumberRole);
        return own.isValid() ? own.toDouble() < other.data(column, kNumberRole).toDouble()
                             : QTreeWidgetItem::operator<(other);
    }
};

/// The tables whose ids a column holds. What ends a run is an encounter or an event.
constexpr auto kIdColumns =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"cardId", "cards"},
                                                                  {"relicId", "relics"},
                                                                  {"classId", "classes"},
                                                                  {"factionId", "factions"},
                                                                  {"enemyId", "enemies"},
                                                                  {"realmId", "map_params"},
                                                                  {"eventId", "random_events"},
                                                                  {"encounterId", "encounters"},
                                                                  {"encounterId", "random_events"},
                                                                  {"killedBy", "encounters"},
                                                                  {"killedBy", "random_events"},
                                                                  {"classId", "abyss_classes"},
                                                                  {"relicId", "abyss_relics"},
                                                                  {"boonId", "abyss_boons"},
                                                                  {"bossId", "abyss_bosses"},
                                                                  {"encounterId", "abyss_enemies"},
                                                                  {"encounterId", "abyss_bosses"},
                                                                  {"killedBy", "abyss_enemies"},
                                                                  {"killedBy", "abyss_bosses"},
                                                                  {"sizeId", "galaxy_sizes"},
                                                                  {"factionId", "galaxy_sizes"},
                                                                  {"aiId", "galaxy_ai"},
                                                                  {"againstId", "galaxy_ai"}});

/// Their text is a term of the program's, and not content or data.
constexpr auto kTermColumns = std::to_array<std::string_view>(
    {"tier", "room", "verdict", "reason", "nodeType", "code", "outcome", "source", "step"});

} // namespace

std::optional<content::RowKey> rowNamedBy(const Desk& desk, const std::string& column, const Json& value) {
    if (!value.is_string()) {
        return {};
    }
    for (const auto& [own, table] : kIdColumns) {
        if (own == column && !desk.draft.tables().row(table, value.get_ref<const std::string&>()).is_null()) {
            return content::RowKey(table, value);
        }
    }
    return {};
}

QString cellText(const Desk& desk, const services::Table& table, std::size_t row, const std::string& column) {
    const Json& value = table.at(row, column);
    if (const auto named = rowNamedBy(desk, column, value)) {
        return desk.nameOf(named->first, named->second);
    }
    if (value.is_string()) {
        return std::ranges::contains(kTermColumns, column)
                   ? captionOf(value.get<std::string>())
                   : (column == "started" ? localTime(value) : textOf(value));
    }
    const QString text = qt(services::textCell(column, value));
    return column.ends_with("Low") && !value.is_null()
               ? text + " to " +
                     qt(services::textCell(column,
                                           table.at(row, column.substr(0, column.size() - 3) + "High")))
               : text;
}

QString columnTitle(const std::string& column) {
    if (column == "example" || column == "snapshot" || column.ends_with("High")) {
        return {};
    }
    return column.ends_with("Low") ? QObject::tr("95% interval") : captionOf(column);
}

ReportTable::ReportTable(Desk& desk, const char* objectName) : desk_(desk) {
    makeFlat(this, objectName);
    setHeaderLabels({tr("Nothing has been simulated yet")});
    connect(this, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        if (onActivated) {
            onActivated(rowOf(*item));
        } else if (const QStringList row = item->data(0, kRowRole).toStringList(); !row.isEmpty()) {
            desk_.open({row[0].toStdString(), row[1].toStdString()});
        }
    });
}

void ReportTable::showReport(const services::Table& table) {
    setSortingEnabled(false);
    clear();
    QStringList header;
    std::vector<std::string> shown;
    for (const std::string& column : table.columns) {
        if (const QString title = columnTitle(column); !title.isEmpty()) {
            shown.push_back(column);
            header.append(title);
        }
    }
    setColumnCount(static_cast<int>(header.size()));
    setHeaderLabels(header);
    QList<QTreeWidgetItem*> lines;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        lines.append(new Line);
        lines.back()->setData(0, kPlaceRole, static_cast<qulonglong>(row));
        if (const auto named = rowNamedBy(desk_, shown.front(), table.at(row, shown.front()))) {
            lines.back()->setData(0, kRowRole, QStringList{qt(named->first), qt(named->second)});
        }
        for (int column = 0; column < std::ssize(shown); ++column) {
            const Json& value = table.at(row, shown[column]);
            lines.back()->setText(column, cellText(desk_, table, row, shown[column]));
            if (!value.is_string()) {
                lines.back()->setData(column, kNumberRole,
                                      value.is_number() ? value.get<double>() : -HUGE_VAL);
            }
        }
    }
    addTopLevelItems(lines);
    sortByColumn(-1, Qt::AscendingOrder);
    // Before the header makes room for an arrow in every column.
    fitColumns(this);
    setSortingEnabled(true);
}

std::size_t ReportTable::rowOf(const QTreeWidgetItem& line) {
    return line.data(0, kPlaceRole).toULongLong();
}

} // namespace es::designer
