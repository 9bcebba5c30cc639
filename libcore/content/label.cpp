#include "content/label.hpp"

#include <nlohmann/json.hpp>

namespace es::content {

Label labelOf(const Json& row) {
    const auto text = [&](const char* key) { return row.value(key, ""); };
    return {text("id"),    text("name"),  text("icon"), text("colour"),
            text("motif"), text("image"), text("lore")};
}

} // namespace es::content
