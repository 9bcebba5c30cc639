// A whole set of content, as rows of JSON by table and id: the draft, or a snapshot.
#pragma once

#include "base/json_fwd.hpp"

#include <nlohmann/json.hpp>

#include <map>
#include <string>
#include <string_view>

namespace es::content {

using Rows = std::map<std::string, Json, std::less<>>;
using RowKey = std::pair<std::string, std::string>; ///< A table and an id.

class Tables {
public:
    /// Empty for a table without rows.
    [[nodiscard]] const Rows& rows(std::string_view table) const;
    /// JSON null for a row that is not there.
    [[nodiscard]] const Json& row(std::string_view table, std::string_view id) const;
    [[nodiscard]] const std::map<std::string, Rows, std::less<>>& all() const { return tables_; }

    /// Adds or replaces a row; JSON null removes it.
    void put(const std::string& table, const std::string& id, Json row);

    /// The same text for equal content, whatever order it was written in.
    [[nodiscard]] std::string canonical() const;
    static Tables fromCanonical(std::string_view text);

    bool operator==(const Tables&) const = default;

private:
    std::map<std::string, Rows, std::less<>> tables_;
};

} // namespace es::content
