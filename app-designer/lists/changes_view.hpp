// A diff, with a line for each changed field.
#pragma once

#include "content/diff.hpp"

#include <QTreeWidget>

namespace es::designer {

class ChangesView : public QTreeWidget {
    Q_OBJECT

public:
    ChangesView();

    void showChanges(const content::RowChanges& changes);
    /// The row of the selected line; null without one.
    [[nodiscard]] const content::RowChange* currentChange() const;

Q_SIGNALS:
    /// On a double click or Enter.
    void opened(const es::content::RowKey& row, const std::string& field);

private:
    content::RowChanges changes_;
    /// For each line, its place in `changes_` and its field.
    std::vector<std::pair<std::size_t, std::string>> lines_;
};

/// "2 rows added, 1 changed".
QString tallyOf(const content::RowChanges& changes);

} // namespace es::designer
