// A list that narrows as one types, to pick a row, a verb, an icon or a page from.
#pragma once

#include <QAbstractListModel>
#include <QFrame>

class QLineEdit;
class QListView;

namespace es::designer {

struct Pick {
    QString id;
    QString label;
    QString detail;
    QString icon; ///< Its name, if it has one.
};
using Picks = QList<Pick>;

/// The picks that hold every word of a search, with exact and leading matches of the id or label first.
class PickModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int kIdRole = Qt::UserRole;
    static constexpr int kDetailRole = Qt::UserRole + 1;

    PickModel(Picks picks, QObject* parent);

    void search(const QString& text);
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    Picks picks_;
    QList<int> found_;
};

class SearchPopup : public QFrame {
    Q_OBJECT

public:
    enum class Look : std::uint8_t { Lines, Pictures };

    /// It deletes itself when it closes, and calls `picked` after that.
    SearchPopup(QWidget* parent, Picks picks, std::function<void(const QString& id)> picked,
                Look look = Look::Lines);

    /// Below `anchor`, or above it where the screen ends.
    void open(const QRect& anchor, const QString& current = {}, const QString& typed = {});

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void choose(const QModelIndex& index);

    PickModel* model_;
    QLineEdit* search_;
    QListView* list_;
    std::function<void(const QString&)> picked_;
};

/// Where a widget is on the screen.
QRect screenPlaceOf(const QWidget* widget);

} // namespace es::designer
