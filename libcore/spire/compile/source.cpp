#include "spire/compile/source.hpp"

namespace es::spire {

Compilation::Compilation(const content::Tables& source) : tables(source) {
    for (const auto& [table, rows] : tables.all()) {
        auto& indices = indices_[table];
        for (const auto& [id, row] : rows) {
            indices.emplace(id, static_cast<Index>(indices.size()));
        }
    }
}

std::optional<Index> Compilation::find(std::string_view table, std::string_view id) const {
    const auto rows = indices_.find(table);
    if (rows == indices_.end() || !rows->second.contains(id)) {
        return std::nullopt;
    }
    return rows->second.at(id);
}

Source Source::operator[](const std::string& key) const {
    return {compilation_, table_, row_, value_.at(key), content::fieldPath(path_, key)};
}

std::vector<Source> Source::items() const {
    std::vector<Source> items;
    items.reserve(value_.size());
    for (std::size_t i = 0; i < value_.size(); ++i) {
        items.emplace_back(compilation_, table_, row_, value_[i], content::fieldPath(path_, i));
    }
    return items;
}

std::vector<Index> Source::rowsOf(std::string_view table) const {
    std::vector<Index> rows;
    for (const Source& item : items()) {
        rows.push_back(item.rowOf(table));
    }
    return rows;
}

std::optional<Index> Source::optionalRow(const std::string& key, std::string_view table) const {
    return has(key) ? std::optional((*this)[key].rowOf(table)) : std::nullopt;
}

void Source::report(std::string message) const {
    compilation_.problems.push_back({"", std::string(table_), std::string(row_), path_, std::move(message)});
}

} // namespace es::spire
