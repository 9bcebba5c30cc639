#include "editing/grid_menus.hpp"

#include "content/captions.hpp"
#include "content/walk.hpp"
#include "widgets.hpp"

#include <QMenu>

namespace es::designer {
namespace {

void addTick(QMenu* menu, QString text, bool ticked, const std::function<void()>& toggle) {
    QAction* action = menu->addAction(text.replace('&', "&&"), menu, toggle);
    action->setCheckable(true);
    action->setChecked(ticked);
}

void empty(QMenu* menu) {
    qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu->clear();
}

template <class Set>
void toggle(Set& set, const typename Set::value_type& member) {
    if (set.erase(member) == 0) {
        set.insert(member);
    }
}

/// The nested numbers that most rows have, such as the damage of a first effect.
std::vector<std::string> commonNumbers(const content::Type& type, const content::Rows& rows) {
    constexpr std::size_t kOffered = 16;
    std::map<std::string, int> counts;
    for (const auto& [id, row] : rows) {
        content::walk(type, row, [&](const content::Type& inner, const Json&, const content::Trail& trail) {
            if (inner.kind == content::Kind::Integer && !trail.index && trail.parent->parent != nullptr) {
                ++counts[trail.path()];
            }
        });
    }
    std::vector<std::string> paths;
    std::ranges::transform(counts, std::back_inserter(paths), [](const auto& each) { return each.first; });
    std::ranges::stable_sort(paths, std::greater(), [&](const std::string& path) { return counts[path]; });
    paths.resize(std::min(paths.size(), kOffered));
    std::ranges::sort(paths);
    return paths;
}

} // namespace

void fillFilterMenu(QMenu* menu, TableModel& model) {
    constexpr std::size_t kMostValues = 40;
    const auto change = [&model](const std::function<void(RowFilter&)>& edit) {
        return [&model, edit] {
            RowFilter filter = model.filter();
            edit(filter);
            std::erase_if(filter.values, [](const auto& each) { return each.second.empty(); });
            model.setFilter(std::move(filter));
        };
    };
    empty(menu);
    const RowFilter& filter = model.filter();
    for (const auto& [state, text] :
         {std::pair{RowState::Unpublished, QObject::tr("Changed since the last publish")},
          {RowState::Invalid, QObject::tr("With problems")},
          {RowState::Provisional, QObject::tr("Provisional")}}) {
        addTick(menu, text, filter.states.contains(state),
                change([own = state](RowFilter& next) { toggle(next.states, own); }));
    }
    menu->addSeparator();
    const std::vector<std::string> columns = model.columns();
    for (int column = 1; column < std::ssize(columns); ++column) {
        const std::string& path = columns[column];
        const std::set<QString> values = model.valuesOf(column, kMostValues);
        if (path == "name" || values.empty()) {
            continue;
        }
        QMenu* sub =
            menu->addMenu(qt(content::placeCaption(path)) + (filter.values.contains(path) ? " ✓" : ""));
        for (const QString& value : values) {
            addTick(sub, value.isEmpty() ? QObject::tr("None") : value,
                    filter.values.contains(path) && filter.values.at(path).contains(value),
                    change([path, value](RowFilter& next) { toggle(next.values[path], value); }));
        }
    }
    menu->addSeparator();
    menu->addAction(QObject::tr("Show all rows"), menu,
                    change([](RowFilter& next) { next = {next.search}; }));
}

void fillColumnMenu(QMenu* menu, const TableModel& model, const content::Rows& rows,
                    const std::function<void(const std::vector<std::string>&)>& chosen) {
    const auto offer = [&](QMenu* into, const std::string& path) {
        std::vector<std::string> columns = model.columns();
        const bool shown = std::erase(columns, path) > 0;
        if (!shown) {
            columns.push_back(path);
        }
        addTick(into, qt(content::placeCaption(path)), shown, [chosen, columns] { chosen(columns); });
    };
    empty(menu);
    for (const content::Field& field : model.table().row->fields) {
        if (field.key != "id" && field.type->kind != content::Kind::Image) {
            offer(menu, field.key);
        }
    }
    menu->addSeparator();
    if (const std::vector<std::string> numbers = commonNumbers(*model.table().row, rows); !numbers.empty()) {
        QMenu* sub = menu->addMenu(QObject::tr("Numbers within"));
        for (const std::string& path : numbers) {
            offer(sub, path);
        }
    }
    menu->addAction(QObject::tr("The usual columns"), menu,
                    [chosen, usual = model.table().columns] { chosen(usual); });
}

} // namespace es::designer
