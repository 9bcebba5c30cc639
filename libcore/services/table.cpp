#include "services/table.hpp"

#include "base/text.hpp"
#include "content/csv.hpp"

#include <QString>
#include <fmt/core.h>

namespace es::services {
namespace {

std::string csvCell(const Json& value) {
    if (value.is_string()) {
        return value.get_ref<const std::string&>().empty() ? "" : content::guarded(value);
    }
    return value.is_null() ? "" : value.dump();
}

} // namespace

const Json& Table::at(std::size_t row, std::string_view column) const {
    static const Json none;
    const auto found = std::ranges::find(columns, column);
    return found == columns.end() ? none : rows.at(row).at(found - columns.begin());
}

std::optional<Rate> Table::rateAt(std::size_t row, const std::string& column) const {
    const Json& low = at(row, column + "Low");
    return low.is_number() ? std::optional(Rate{at(row, column), low, at(row, column + "High")})
                           : std::nullopt;
}

std::string plainCell(const std::string& /*column*/, const Json& value) {
    if (value.is_null()) {
        return "";
    }
    return value.is_string() ? printable(value.get<std::string>()) : value.dump();
}

std::string textCell(const std::string& column, const Json& value) {
    if (!value.is_number_float()) {
        return plainCell(column, value);
    }
    const QString name = QString::fromStdString(column).toLower();
    if (name.contains("change") || name.contains("lift")) {
        return fmt::format("{:+.1f}", 100 * value.get<double>());
    }
    return name.contains("rate") ? fmt::format("{:.1f}%", 100 * value.get<double>())
                                 : fmt::format("{:.2f}", value.get<double>());
}

Json toJson(const Table& table) {
    Json list = Json::array();
    for (const std::vector<Json>& row : table.rows) {
        Json& object = list.emplace_back(Json::object());
        for (std::size_t i = 0; i < row.size(); ++i) {
            object[table.columns[i]] = row[i];
        }
    }
    return list;
}

std::string toCsv(const Table& table) {
    std::vector<std::string> header;
    std::ranges::transform(table.columns, std::back_inserter(header), csvCell);
    std::string text = content::csvLine(header);
    for (const std::vector<Json>& row : table.rows) {
        std::vector<std::string> cells;
        std::ranges::transform(row, std::back_inserter(cells), csvCell);
        text += content::csvLine(cells);
    }
    return text;
}

std::string toText(const Table& table, std::string (*cell)(const std::string&, const Json&)) {
    std::vector<std::string> lines(table.rows.size() + 1);
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        std::vector<std::string> cells{printable(table.columns[column])};
        for (const std::vector<Json>& row : table.rows) {
            cells.push_back(cell(table.columns[column], row[column]));
        }
        // One long cell must not pad every line.
        constexpr std::size_t kWidest = 64;
        const std::size_t width = std::min(std::ranges::max(cells, {}, &std::string::size).size(), kWidest);
        const bool words = !table.rows.empty() && !table.rows.front()[column].is_number() &&
                           !table.rows.front()[column].is_null();
        for (std::size_t line = 0; line < lines.size(); ++line) {
            lines[line] += fmt::format(fmt::runtime(words ? "{}{:<{}}" : "{}{:>{}}"), column == 0 ? "" : "  ",
                                       cells[line], width);
        }
    }
    for (std::string& line : lines) {
        line.erase(line.find_last_not_of(' ') + 1);
    }
    return join(lines, "\n") + "\n";
}

} // namespace es::services
