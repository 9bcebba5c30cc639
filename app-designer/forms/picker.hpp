// The field for a choice, a reference or an icon: it opens a list to search in.
#pragma once

#include "draft.hpp"
#include "lists/search_popup.hpp"

#include <QComboBox>

namespace es::designer {

Pick pickOfRow(const Draft& draft, const content::RowKey& row);
Picks picksOfTable(const Draft& draft, const std::string& table);

/// Of every table; `rowOfPick` reads their ids.
Picks picksOfAllRows(const Draft& draft);
content::RowKey rowOfPick(const QString& id);

class Picker : public QComboBox {
    Q_OBJECT

public:
    /// `row` is the value that the field is part of, for references to its own entries. All must outlive
    /// this.
    Picker(const Draft& draft, const content::Type& type, const Json& row, bool mayBeAbsent);

    /// Empty for none. A value that cannot be picked shows as it is.
    void setValue(const QString& id);
    [[nodiscard]] const QString& value() const { return value_; }
    void showPopup() override { search({}); }

Q_SIGNALS:
    void picked(const QString& id);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] Pick pickOf(const std::string& id) const;
    [[nodiscard]] Picks picks() const;
    void search(const QString& typed);

    const Draft& draft_;
    const content::Type& type_;
    const Json& row_;
    bool mayBeAbsent_;
    QString value_;
};

} // namespace es::designer
