// The commands that read and write files: import, export, backup and restore.
#pragma once

#include "desk.hpp"

class QMenu;

namespace es::designer {

/// `table` gives the one that is on show.
void addFileCommands(QMenu* menu, Desk& desk, QWidget* window, const std::function<std::string()>& table);

} // namespace es::designer
