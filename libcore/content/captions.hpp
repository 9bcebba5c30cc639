// Keys, places and values in the words of someone who does not read JSON.
#pragma once

#include "content/schema.hpp"

namespace es::content {

/// "baseDamage" as "Base damage", "classId" as "Class", and "DEAL_DAMAGE" as "Deal damage".
std::string captionOf(std::string_view key);

/// `effects[0].params.hits` as "Effects 1 › Hits".
std::string placeCaption(std::string_view path);

/// On one line; empty for null. `type` is null for a value that the schema does not know.
std::string plainValue(const Type* type, const Json& value);

/// Its name, or else `id`.
std::string nameOf(const Json& row, const std::string& id);

struct PlainChange {
    std::string field; ///< Its path.
    std::string before;
    std::string after;
};

/// The fields that differ between two states of a row. An absent one shows what it stands for.
std::vector<PlainChange> plainChanges(const Type& row, const Json& before, const Json& after);

} // namespace es::content
