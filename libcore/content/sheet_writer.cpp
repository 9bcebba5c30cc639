#include "content/sheet.hpp"

#include "content/cells.hpp"
#include "content/csv.hpp"
#include "content/diff.hpp"

namespace es::content {
namespace {

/// Spreadsheets cut longer cells short.
constexpr std::size_t kLongestCell = 32'000;

/// Columns, nested as their paths are, in the order of the schema.
struct Column {
    std::string path;
    bool used = false;
    std::size_t place = 0;
    std::map<std::pair<std::size_t, std::string>, Column> inner;

    Column& at(std::size_t order, const std::string& key) {
        // The parameters of different verbs share columns by key.
        auto found = std::ranges::find_if(inner, [&](const auto& each) { return each.first.second == key; });
        if (found == inner.end()) {
            found = inner.emplace(std::pair(order, key), Column{fieldPath(path, key)}).first;
        }
        return found->second;
    }
    Column& at(std::size_t index) {
        auto [found, added] = inner.try_emplace({index, {}});
        if (added) {
            found->second.path = fieldPath(path, index);
        }
        return found->second;
    }

    void number(std::vector<std::string>& header) {
        if (used) {
            place = header.size();
            header.push_back(path);
        }
        for (auto& [order, column] : inner) {
            column.number(header);
        }
    }
};

using Line = std::vector<std::pair<const Column*, std::string>>;

void flatten(const Type* declared, const Json& value, Column& column, Line& line) {
    static const Type unknown;
    const Type& type = declared != nullptr ? typeFor(*declared, value) : unknown;
    const auto put = [&line](Column& where, std::string text) {
        where.used = true;
        line.emplace_back(&where, std::move(text));
    };
    if (type.kind == Kind::Image && value.is_string() && !value.get_ref<const std::string&>().empty()) {
        const auto& image = value.get_ref<const std::string&>();
        for (std::size_t part = 0; part * kLongestCell < image.size(); ++part) {
            put(column.at(part), guarded(image.substr(part * kLongestCell, kLongestCell)));
        }
    } else if (value.is_primitive() || value.empty() || (value.is_array() && fitsCell(type))) {
        std::string text = cellText(type, value);
        put(column, value.is_string() || value.is_array() ? guarded(std::move(text)) : std::move(text));
    } else if (value.is_array()) {
        for (std::size_t i = 0; i < value.size(); ++i) {
            flatten(type.item.get(), value[i], column.at(i), line);
        }
    } else {
        for (const auto& [key, member] : value.items()) {
            const Field* field = type.field(key);
            flatten(field != nullptr ? typeIn(*field, value) : nullptr, member,
                    column.at(field != nullptr ? field - type.fields.data() : type.fields.size(), key), line);
        }
    }
}

} // namespace

std::string sheetText(const TableSchema& table, const Rows& rows, char separator) {
    Column root;
    const std::vector<Field>& fields = table.row->fields;
    for (std::size_t i = 0; i < fields.size(); ++i) {
        // What nests takes many columns, and so goes to the right.
        root.at(fitsCell(*fields[i].type) ? i : fields.size() + i, fields[i].key).used = true;
    }
    std::vector<Line> lines;
    for (const auto& [id, row] : rows) {
        flatten(table.row.get(), row, root, lines.emplace_back());
    }
    std::vector<std::string> cells;
    root.number(cells);
    if (cells.size() > kMaxColumns) {
        fail("{} would take {} columns, and a spreadsheet holds {}; export it as JSON", table.name,
             cells.size(), kMaxColumns);
    }
    std::string text = csvLine(cells, separator);
    for (Line& line : lines) {
        std::ranges::fill(cells, std::string());
        for (auto& [column, cell] : line) {
            cells[column->place] = std::move(cell);
        }
        text += csvLine(cells, separator);
    }
    return text;
}

} // namespace es::content
