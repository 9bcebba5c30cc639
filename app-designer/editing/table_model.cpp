#include "editing/table_model.hpp"

#include "base/text.hpp"
#include "content/captions.hpp"
#include "content/cells.hpp"
#include "content/values.hpp"
#include "services/modes.hpp"
#include "widgets.hpp"

#include <QFont>

namespace es::designer {

TableModel::TableModel(Draft& draft) : draft_(draft), table_(&services::schema().tables.front()) {
    connect(&draft, &Draft::reloaded, this, &TableModel::relist);
    connect(&draft, &Draft::rowsChanged, this, &TableModel::updateRows);
    connect(&draft, &Draft::reviewed, this, &TableModel::updateMarks);
}

void TableModel::setTable(const content::TableSchema& table, const std::vector<std::string>& columns) {
    beginResetModel();
    table_ = &table;
    filter_ = {};
    ids_.clear();
    endResetModel();
    updateMarks();
    setColumns(columns);
}

void TableModel::setColumns(const std::vector<std::string>& columns) {
    beginResetModel();
    columns_.clear();
    std::ranges::transform(columns, std::back_inserter(columns_), content::parsePath);
    std::erase_if(filter_.values,
                  [&](const auto& each) { return !std::ranges::contains(columns, each.first); });
    ids_.clear();
    endResetModel();
    sort(0, Qt::AscendingOrder);
}

std::vector<std::string> TableModel::columns() const {
    std::vector<std::string> paths;
    std::ranges::transform(columns_, std::back_inserter(paths), content::pathText);
    return paths;
}

void TableModel::setFilter(RowFilter filter) {
    filter_ = std::move(filter);
    relist();
}

void TableModel::sort(int column, Qt::SortOrder order) {
    sortColumn_ = std::clamp(column, 0, columnCount() - 1);
    sortOrder_ = order;
    relist();
}

Json TableModel::valueOf(const Json& row, int column) const {
    const Json& value = content::valueAt(row, columns_[column]);
    const content::Field* field =
        value.is_null() ? content::fieldAt(*table_->row, row, columns_[column]) : nullptr;
    return field != nullptr ? content::fallbackOf(*field) : value;
}

QString TableModel::shown(const std::string& id, const Json& row, int column) const {
    if (column == std::ssize(columns_)) {
        return qt(draft_.review().textOf({table_->name, id})).replace('\n', ' ');
    }
    return column == 0 ? qt(id)
                       : qt(content::plainValue(content::typeAt(*table_->row, row, columns_[column]),
                                                valueOf(row, column)));
}

bool TableModel::isIn(const std::string& id, RowState state) const {
    if (state == RowState::Provisional) {
        return content::memberOf(rowOf(id), content::kConfirmed) == false;
    }
    return (state == RowState::Invalid ? invalid_ : unpublished_).contains(id);
}

bool TableModel::passes(const std::string& id, const Json& row, const QStringList& words) const {
    QStringList missing = words;
    for (int column = 0; column < columnCount() && (!missing.isEmpty() || !filter_.values.empty());
         ++column) {
        const QString text = shown(id, row, column);
        missing.removeIf([&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
        const auto wanted = column < std::ssize(columns_) && !filter_.values.empty()
                                ? filter_.values.find(content::pathText(columns_[column]))
                                : filter_.values.end();
        if (wanted != filter_.values.end() && !wanted->second.contains(text)) {
            return false;
        }
    }
    return missing.isEmpty() &&
           std::ranges::all_of(filter_.states, [&](RowState state) { return isIn(id, state); });
}

void TableModel::relist() {
    struct Line {
        int number;
        QString text;
        const std::string* id;
    };
    const QStringList words = filter_.search.split(' ', Qt::SkipEmptyParts);
    std::vector<Line> lines;
    for (const auto& [id, row] : draft_.tables().rows(table_->name)) {
        if (passes(id, row, words)) {
            const Json value = sortColumn_ < std::ssize(columns_) ? valueOf(row, sortColumn_) : Json();
            const bool numeric = !value.empty() && value.front().is_number_integer();
            lines.push_back({numeric ? value.front().get<int>() : INT_MAX,
                             shown(id, row, sortColumn_).toCaseFolded(), &id});
        }
    }
    std::ranges::stable_sort(lines, [&](const Line& a, const Line& b) {
        const auto& [first, second] = sortOrder_ == Qt::AscendingOrder ? std::tie(a, b) : std::tie(b, a);
        return first.number != second.number ? first.number < second.number : first.text < second.text;
    });
    beginResetModel();
    ids_.clear();
    std::ranges::transform(lines, std::back_inserter(ids_), [](const Line& line) { return *line.id; });
    endResetModel();
}

QModelIndex TableModel::indexOf(const std::string& id, int column) const {
    const auto found = std::ranges::find(ids_, id);
    return found == ids_.end() ? QModelIndex() : index(static_cast<int>(found - ids_.begin()), column);
}

void TableModel::updateRows(const std::vector<content::RowKey>& rows) {
    constexpr std::size_t kMostSingly = 200;
    if (rows.size() > kMostSingly) {
        relist();
        return;
    }
    const QStringList words = filter_.search.split(' ', Qt::SkipEmptyParts);
    for (const auto& [table, id] : rows) {
        const int listed = table == table_->name ? indexOf(id).row() : -1;
        const bool exists = table == table_->name && !rowOf(id).is_null();
        if (listed >= 0 && exists) {
            Q_EMIT dataChanged(index(listed, 0), index(listed, columnCount() - 1));
        } else if (listed >= 0) {
            beginRemoveRows({}, listed, listed);
            ids_.erase(ids_.begin() + listed);
            endRemoveRows();
        } else if (exists && passes(id, rowOf(id), words)) {
            const auto after = [&own = id](const std::string& other) {
                return qt(other).compare(qt(own), Qt::CaseInsensitive) > 0;
            };
            const auto place = sortColumn_ == 0 && sortOrder_ == Qt::AscendingOrder
                                   ? std::ranges::find_if(ids_, after)
                                   : ids_.end();
            const auto line = static_cast<int>(place - ids_.begin());
            beginInsertRows({}, line, line);
            ids_.insert(place, id);
            endInsertRows();
        }
    }
}

void TableModel::updateMarks() {
    invalid_.clear();
    unpublished_.clear();
    for (const content::Problems& problems : {draft_.review().problems, draft_.review().failures()}) {
        for (const content::Problem& problem : problems) {
            invalid_.insert(problem.table == table_->name ? problem.row : "");
        }
    }
    for (const content::RowChange& change : draft_.review().unpublished) {
        unpublished_.insert(change.table == table_->name ? change.id : "");
    }
    if (!ids_.empty()) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        Q_EMIT headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
    }
}

const content::Type* TableModel::typeAt(const QModelIndex& index) const {
    if (!index.isValid() || index.column() == std::ssize(columns_)) {
        return nullptr;
    }
    const Json& row = rowOf(ids_[index.row()]);
    const content::Path& path = columns_[index.column()];
    const bool held = !content::valueAt(row, std::span(path).first(path.size() - 1)).is_null();
    const content::Type* type = held ? content::typeAt(*table_->row, row, path) : nullptr;
    return type != nullptr ? &content::typeFor(*type, content::valueAt(row, path)) : nullptr;
}

QStringList TableModel::optionsAt(const QModelIndex& index) const {
    const content::Type& type = *typeAt(index);
    QStringList options = type.kind == content::Kind::Flag ? QStringList{"yes", "no"} : QStringList();
    for (const content::Option& option : type.options) {
        options.append(qt(option.id));
    }
    for (const auto& [id, row] : draft_.tables().rows(type.table)) {
        options.append(qt(id));
    }
    return options;
}

std::set<QString> TableModel::valuesOf(int column, std::size_t most) const {
    std::set<QString> values;
    for (const auto& [id, row] : draft_.tables().rows(table_->name)) {
        if (values.insert(shown(id, row, column)); values.size() > most) {
            return {};
        }
    }
    return values;
}

void TableModel::write(const std::vector<std::pair<QModelIndex, QString>>& cells) {
    std::map<std::string, std::vector<content::Cell>> byRow;
    for (const auto& [place, text] : cells) {
        const std::string& id = ids_.at(place.row());
        if (place.column() == std::ssize(columns_) || text == data(place, Qt::EditRole)) {
            continue;
        }
        const content::Path& path = columns_[place.column()];
        if (!flags(place).testFlag(Qt::ItemIsEditable)) {
            throw content::Invalid(
                {{"", table_->name, id, content::pathText(path),
                  place.column() == 0 ? "cannot be set here; to add rows, paste them with their header"
                                      : "cannot be set in the grid for this row"}});
        }
        byRow[id].push_back({&path, text.isEmpty() ? std::nullopt : std::optional(text.toStdString())});
    }
    content::RowChanges changes;
    for (const auto& [id, own] : byRow) {
        Json row = content::withCells(*table_->row, rowOf(id), own);
        // A default is not written out, so a value that is put back leaves the row as it was.
        for (const content::Cell& cell : own) {
            const content::Field* field = content::fieldAt(*table_->row, row, *cell.path);
            if (field != nullptr && cell.text && !field->required &&
                content::valueAt(row, *cell.path) == content::fallbackOf(*field)) {
                content::makeAt(row, std::span(*cell.path).first(cell.path->size() - 1)).erase(field->key);
            }
        }
        changes.push_back({table_->name, id, rowOf(id), std::move(row)});
    }
    services::requireShape(draft_.tables(), changes);
    const QString text =
        tr("editing %1")
            .arg(qt(changes.size() == 1 ? changes.front().id : counted(std::ssize(changes), "row")));
    draft_.edit(std::move(changes), text);
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(ids_.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size()) + 1;
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const {
    const content::Type* type = typeAt(index);
    const bool editable = index.column() > 0 && type != nullptr && content::fitsCell(*type);
    return QAbstractTableModel::flags(index) | (editable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const std::string& id = ids_[index.row()];
    const Json& row = rowOf(id);
    switch (role) {
    case Qt::DisplayRole: return shown(id, row, index.column());
    case Qt::ToolTipRole: return plainTip(shown(id, row, index.column()));
    case Qt::EditRole: {
        const content::Type* type = typeAt(index);
        const Json value =
            type != nullptr && content::fitsCell(*type) ? valueOf(row, index.column()) : Json();
        return value.empty() || value.is_boolean() ? shown(id, row, index.column())
                                                   : qt(content::cellText(*type, value));
    }
    case Qt::ForegroundRole:
        return isIn(id, RowState::Invalid) ? kBad : (isIn(id, RowState::Unpublished) ? kChanged : QVariant());
    case Qt::FontRole:
        return isIn(id, RowState::Provisional) ? QFont(QFont().family(), -1, -1, true) : QVariant();
    case Qt::DecorationRole:
        return index.column() == 0 && table_->row->field("icon") != nullptr
                   ? gameIcon(textOf(content::memberOf(row, "icon")))
                   : QVariant();
    default: return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (section < 0 || section >= (orientation == Qt::Horizontal ? columnCount() : rowCount())) {
        return {};
    }
    if (orientation == Qt::Horizontal && (role == Qt::DisplayRole || role == Qt::ToolTipRole)) {
        return section < std::ssize(columns_)
                   ? qt(content::placeCaption(content::pathText(columns_[section])))
                   : tr("What it does");
    }
    if (orientation == Qt::Horizontal || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
        return {};
    }
    for (const auto& [state, mark, meaning] :
         {std::tuple{RowState::Invalid, "!", tr("It has a problem")},
          {RowState::Unpublished, "•", tr("Changed since the last publish")},
          {RowState::Provisional, "?", tr("Provisional")}}) {
        if (isIn(ids_[section], state)) {
            return role == Qt::DisplayRole ? mark : meaning;
        }
    }
    return {};
}

} // namespace es::designer
