#include "table_model.hpp"

#include "content/values.hpp"
#include "services/modes.hpp"
#include "spire/text/row_text.hpp"
#include "widgets.hpp"

namespace es::designer {
namespace {

QString cellText(const Json& value) {
    if (value.is_array()) {
        QStringList items;
        for (const Json& item : value) {
            items.append(cellText(item));
        }
        return items.join(", ");
    }
    if (value.is_null()) {
        return {};
    }
    return qt(value.is_string() ? value.get<std::string>() : value.dump());
}

} // namespace

QString summaryOf(const Draft& draft, const content::TableSchema& table, const std::string& id) {
    if (const content::Option* parameter = table.row->field("id")->type->option(id)) {
        return qt(parameter->help);
    }
    const auto& compiled = draft.review().compiled;
    return compiled ? qt(spire::rowText(*compiled, table.name, id)) : QString();
}

TableModel::TableModel(Draft& draft) : draft_(draft), table_(&services::schema().tables.front()) {
    connect(&draft, &Draft::reloaded, this, &TableModel::reload);
    connect(&draft, &Draft::rowChanged, this, &TableModel::updateRow);
    connect(&draft, &Draft::reviewed, this, &TableModel::updateMarks);
}

void TableModel::setTable(const content::TableSchema& table) {
    beginResetModel();
    table_ = &table;
    ids_.clear();
    for (const auto& [id, row] : draft_.tables().rows(table.name)) {
        ids_.push_back(id);
    }
    endResetModel();
    updateMarks();
}

void TableModel::reload() {
    setTable(*table_);
}

QModelIndex TableModel::indexOf(const std::string& id) const {
    const auto found = std::ranges::lower_bound(ids_, id);
    return found != ids_.end() && *found == id ? index(static_cast<int>(found - ids_.begin()), 0)
                                               : QModelIndex();
}

void TableModel::updateRow(const std::string& table, const std::string& id) {
    if (table != table_->name) {
        return;
    }
    const auto place = std::ranges::lower_bound(ids_, id);
    const auto row = static_cast<int>(place - ids_.begin());
    const bool listed = indexOf(id).isValid();
    const bool exists = !draft_.tables().row(table, id).is_null();
    if (listed && exists) {
        Q_EMIT dataChanged(index(row, 0), index(row, columnCount() - 1));
    } else if (exists) {
        beginInsertRows({}, row, row);
        ids_.insert(place, id);
        endInsertRows();
    } else if (listed) {
        beginRemoveRows({}, row, row);
        ids_.erase(place);
        endRemoveRows();
    }
}

void TableModel::updateMarks() {
    invalid_.clear();
    unpublished_.clear();
    for (const content::Problem& problem : draft_.review().problems) {
        invalid_.insert(problem.table == table_->name ? problem.row : "");
    }
    for (const content::RowChange& change : draft_.review().unpublished) {
        unpublished_.insert(change.table == table_->name ? change.id : "");
    }
    if (!ids_.empty()) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(ids_.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_->columns.size()) + 1;
}

QVariant TableModel::cell(const std::string& id, int column) const {
    if (column == std::ssize(table_->columns)) {
        return summaryOf(draft_, *table_, id).replace('\n', ' ');
    }
    const std::string& key = table_->columns[column];
    Json value = content::memberOf(draft_.tables().row(table_->name, id), key);
    if (value.is_null()) {
        value = content::fallbackOf(*table_->row->field(key));
    }
    return value.is_number_integer() ? QVariant(value.get<int>()) : QVariant(cellText(value));
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const std::string& id = ids_[index.row()];
    if (role == Qt::DisplayRole) {
        return cell(id, index.column());
    }
    if (role == Qt::ToolTipRole) {
        return plainTip(cell(id, index.column()).toString());
    }
    if (role == Qt::ForegroundRole && (invalid_.contains(id) || unpublished_.contains(id))) {
        return invalid_.contains(id) ? kBad : kChanged;
    }
    if (role == Qt::DecorationRole && index.column() == 0 && table_->row->field("icon") != nullptr) {
        const QString name = cellText(content::memberOf(draft_.tables().row(table_->name, id), "icon"));
        return icons_.contains(name) ? icons_[name] : icons_[name] = gameIcon(name);
    }
    return {};
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal || section < 0) {
        return {};
    }
    return section < std::ssize(table_->columns) ? captionOf(table_->columns[section]) : tr("What it does");
}

} // namespace es::designer
