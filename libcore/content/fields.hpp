// Fields and rows that the tables of every mode share.
#pragma once

#include "content/schema.hpp"

namespace es::content {

using Fields = std::vector<Field>;

/// A row that players see: its label, then `fields`, then its lore.
TypePtr labelled(const Fields& fields, const std::string& loreKey = "lore");

Fields joined(std::initializer_list<Fields> groups);

/// One of these words.
template <class Ids>
TypePtr oneOf(const Ids& ids) {
    std::vector<Option> options;
    options.reserve(std::ranges::size(ids));
    for (const auto& id : ids) {
        options.push_back({std::string(id)});
    }
    return choice(std::move(options));
}

Field ownImage();
Field ownColour();
Field motif();

/// A table with a row for each of `parameters`, whose type is that of its value.
TableSchema parameterTable(std::string name, std::string title, std::string picture, std::string help,
                           const std::vector<Option>& parameters);

} // namespace es::content
