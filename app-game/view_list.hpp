// A list of values for QML, which keeps its delegates alive when the values change.
#pragma once

#include <QAbstractListModel>
#include <QtQmlIntegration>

namespace es::game {

/// Each row has one role, `view`.
class ViewList : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by a view-model")
    Q_PROPERTY(int count READ rowCount NOTIFY countChanged)

public:
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

    /// Rows that both lists have are updated in place.
    template <class View>
    void assign(const QList<View>& views) {
        QVariantList values;
        for (const View& view : views) {
            values.append(QVariant::fromValue(view));
        }
        assignValues(values);
    }
    template <class View>
    void insert(int place, const View& view) {
        insertValue(place, QVariant::fromValue(view));
    }
    void remove(int first, int count);
    void clear() { remove(0, rowCount()); }

Q_SIGNALS:
    void countChanged();

private:
    void assignValues(const QVariantList& values);
    void insertValue(int place, const QVariant& value);

    QVariantList values_;
};

} // namespace es::game
