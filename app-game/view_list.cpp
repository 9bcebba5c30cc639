#include "view_list.hpp"

namespace es::game {

int ViewList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(values_.size());
}

QVariant ViewList::data(const QModelIndex& index, int role) const {
    return role == Qt::UserRole ? values_.value(index.row()) : QVariant();
}

QHash<int, QByteArray> ViewList::roleNames() const {
    return {{Qt::UserRole, "view"}};
}

void ViewList::remove(int first, int count) {
    if (count > 0) {
        beginRemoveRows({}, first, first + count - 1);
        values_.remove(first, count);
        endRemoveRows();
        Q_EMIT countChanged();
    }
}

void ViewList::insertValue(int place, const QVariant& value) {
    beginInsertRows({}, place, place);
    values_.insert(place, value);
    endInsertRows();
    Q_EMIT countChanged();
}

void ViewList::assignValues(const QVariantList& values) {
    const auto count = static_cast<int>(values.size());
    remove(count, rowCount() - count);
    const int kept = rowCount();
    for (int row = 0; row < kept; ++row) {
        if (values_[row] != values[row]) {
            values_[row] = values[row];
            Q_EMIT dataChanged(index(row), index(row));
        }
    }
    if (count > kept) {
        beginInsertRows({}, kept, count - 1);
        values_ = values;
        endInsertRows();
        Q_EMIT countChanged();
    }
}

} // namespace es::game
