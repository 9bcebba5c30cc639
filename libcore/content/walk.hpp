// Visits every value in a row together with its type and its place.
#pragma once

#include "content/schema.hpp"

#include <nlohmann/json.hpp>

namespace es::content {

/// The way to a value. It points to its parent, and is spelled out only on request.
struct Trail {
    std::string_view key;
    const Trail* parent = nullptr;
    std::optional<std::size_t> index;

    Trail operator/(std::string_view member) const { return {member, this}; }
    Trail operator/(std::size_t place) const { return {{}, this, place}; }

    [[nodiscard]] std::string path() const {
        if (parent == nullptr) {
            return std::string(key);
        }
        return index ? fieldPath(parent->path(), *index) : fieldPath(parent->path(), key);
    }
};

/// Calls `visit(type, value, trail)` for `value` and then for all within it. It may be of the wrong shape.
template <class Value, class Visit>
void walk(const Type& declared, Value& value, const Visit& visit, const Trail& trail = {}) {
    visit(typeFor(declared, value), value, trail);
    const Type& type = typeFor(declared, value);
    if (type.kind == Kind::List && value.is_array()) {
        for (std::size_t i = 0; i < value.size(); ++i) {
            walk(*type.item, value[i], visit, trail / i);
        }
    } else if (type.kind == Kind::Object && value.is_object()) {
        for (const Field& field : type.fields) {
            const auto member = value.find(field.key);
            if (const Type* inner = member != value.end() ? typeIn(field, value) : nullptr) {
                walk(*inner, *member, visit, trail / field.key);
            }
        }
    }
}

} // namespace es::content
