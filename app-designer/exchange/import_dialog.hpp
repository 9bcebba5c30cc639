// Brings rows into the draft. Each way shows what would change first, and is one step that can be undone.
#pragma once

#include "desk.hpp"

class QWidget;

namespace es::designer {

/// A folder, or a file. One that is not named after a table is taken to hold `table`.
void offerImport(Desk& desk, QWidget* parent, const QString& path, const std::string& table);
/// Rows under a header, from a spreadsheet.
void offerPaste(Desk& desk, QWidget* parent, const std::string& table, const QString& text);
/// The content of a new release, if the draft has not taken it in.
void offerRelease(Desk& desk, QWidget* parent);

} // namespace es::designer
