// The selected row: what players will read, its problems, and its form.
#pragma once

#include "draft.hpp"
#include "form_builder.hpp"

class QLabel;
class QScrollArea;

namespace es::designer {

class RowForm : public QWidget {
    Q_OBJECT

public:
    explicit RowForm(Draft& draft);

    /// An id that is not in the table shows an empty form.
    void showRow(const content::TableSchema& table, const std::string& id);
    /// Focuses the editor of a field, or of the nearest thing that holds it.
    void focusField(std::string path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] const Json& stored() const { return draft_.tables().row(table_->name, id_); }
    void follow();
    void rebuild();
    void updateHeader();
    void change(const Place& place, const std::function<void(Json&)>& edit, bool reshapes);

    Draft& draft_;
    const content::TableSchema* table_;
    std::string id_;
    Json shown_; ///< The row as the widgets have it.
    QString pictureKey_;
    QLabel* picture_;
    QLabel* title_;
    QLabel* rules_;
    QLabel* problems_;
    QScrollArea* scroll_;
};

} // namespace es::designer
