// The menus that choose a grid's rows and columns.
#pragma once

#include "editing/table_model.hpp"

class QMenu;

namespace es::designer {

/// These fill `menu` anew.
void fillFilterMenu(QMenu* menu, TableModel& model);
void fillColumnMenu(QMenu* menu, const TableModel& model, const content::Rows& rows,
                    const std::function<void(const std::vector<std::string>&)>& chosen);

} // namespace es::designer
