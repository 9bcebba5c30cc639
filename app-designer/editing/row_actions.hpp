// Adding, copying, renaming, reverting and deleting rows. Each is one step, and tells why if it is refused.
#pragma once

#include "desk.hpp"

class QWidget;

namespace es::designer {

/// Asks for the id of a new row, which starts as `like` or, with null, as small as it can be.
void addRow(Desk& desk, QWidget* parent, const std::string& table, const Json& like = {});
void duplicateRows(Desk& desk, QWidget* parent, const std::string& table,
                   const std::vector<std::string>& ids);
void renameRow(Desk& desk, QWidget* parent, const content::RowKey& row);
void deleteRows(Desk& desk, QWidget* parent, const std::string& table, const std::vector<std::string>& ids);
/// Marks all as provisional or, if all are so already, as confirmed.
void toggleProvisional(Desk& desk, const std::string& table, const std::vector<std::string>& ids);
/// Gives the draft's rows the state that they had before these changes.
void revertRows(Desk& desk, QWidget* parent, const content::RowChanges& changes);

} // namespace es::designer
