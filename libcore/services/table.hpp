// A report's rows, for printing in any form.
#pragma once

#include "base/json_fwd.hpp"
#include "base/stats.hpp"

#include <nlohmann/json.hpp>

namespace es::services {

struct Table {
    /// Fractions in a column whose name holds "rate", "change" or "lift", in any letter case, are shares
    /// of 1.
    std::vector<std::string> columns;
    std::vector<std::vector<Json>> rows;

    /// The cell of a row under the column of that name; null if there is no such column.
    [[nodiscard]] const Json& at(std::size_t row, std::string_view column) const;

    /// A column's value with those of its "Low" and "High" neighbours, if all three are numbers.
    [[nodiscard]] std::optional<Rate> rateAt(std::size_t row, const std::string& column) const;

    NLOHMANN_DEFINE_TYPE_INTRUSIVE(Table, columns, rows)
};

/// A list with an object for each row.
Json toJson(const Table& table);
/// With a header. Text that a spreadsheet would take for a formula starts with an apostrophe.
std::string toCsv(const Table& table);
/// A cell of a report, with shares as percentages.
std::string textCell(const std::string& column, const Json& value);
/// A cell as it is, whatever its column is called.
std::string plainCell(const std::string& column, const Json& value);
/// In columns.
std::string toText(const Table& table, std::string (*cell)(const std::string&, const Json&) = textCell);

} // namespace es::services
