// A list of places in the content, each of which opens on a click.
#pragma once

#include "desk.hpp"

#include <QTreeWidget>

namespace es::designer {

class PlaceList : public QTreeWidget {
    Q_OBJECT

public:
    PlaceList(Desk& desk, const char* objectName);

    void showUsages(const std::vector<content::Usage>& usages);
    void showProblems(const content::Problems& problems);

private:
    /// `details` gives the last columns of a place.
    void list(const QStringList& columns, const std::function<QStringList(std::size_t)>& details);

    Desk& desk_;
    std::vector<content::Usage> places_;
};

} // namespace es::designer
