#include "lists/place_list.hpp"

#include "content/captions.hpp"
#include "widgets.hpp"

namespace es::designer {

PlaceList::PlaceList(Desk& desk, const char* objectName) : desk_(desk) {
    makeFlat(this, objectName);
    const auto jump = [this](QTreeWidgetItem* item) {
        if (const auto line = static_cast<std::size_t>(indexOfTopLevelItem(item)); line < places_.size()) {
            const content::Usage place = places_[line];
            desk_.open({place.table, place.row}, place.field);
        }
    };
    connect(this, &QTreeWidget::itemClicked, this, jump);
    connect(this, &QTreeWidget::itemActivated, this, jump);
}

void PlaceList::showUsages(const std::vector<content::Usage>& usages) {
    places_ = usages;
    list({tr("Row"), tr("Table"), tr("Field")}, [](std::size_t /*line*/) { return QStringList(); });
}

void PlaceList::showProblems(const content::Problems& problems) {
    places_.clear();
    for (const content::Problem& problem : problems) {
        places_.push_back({problem.table, problem.row, problem.field});
    }
    list({tr("Row"), tr("Table"), tr("Field"), tr("Problem")},
         [&](std::size_t line) { return QStringList{qt(problems[line].message)}; });
}

void PlaceList::list(const QStringList& columns, const std::function<QStringList(std::size_t)>& details) {
    const std::size_t all = places_.size();
    places_.resize(std::min(all, kMostLines));
    QList<QStringList> lines;
    for (const content::Usage& place : places_) {
        lines.append(QStringList{desk_.nameOf(place.table, place.row), tableTitle(place.table),
                                 qt(content::placeCaption(place.field))} +
                     details(lines.size()));
    }
    setHeaderLabels(columns);
    showLines(this, lines, all - places_.size());
}

} // namespace es::designer
