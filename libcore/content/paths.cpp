#include "content/paths.hpp"

#include "base/text.hpp"
#include "content/diff.hpp"

namespace es::content {

Path parsePath(std::string_view text) {
    Path path;
    for (std::string& part : split(text, ".[]")) {
        const std::optional<std::uint64_t> index = parseUnsigned(part);
        path.push_back(index ? PathStep{{}, *index} : PathStep{std::move(part)});
    }
    return path;
}

std::string pathText(std::span<const PathStep> path) {
    std::string text;
    for (const PathStep& step : path) {
        text = step.key.empty() ? fieldPath(text, step.index) : fieldPath(text, step.key);
    }
    return text;
}

const Json& valueAt(const Json& row, std::span<const PathStep> path) {
    const Json* value = &row;
    for (const PathStep& step : path) {
        const bool listed = step.key.empty() && value->is_array() && step.index < value->size();
        value = listed ? &(*value)[step.index] : &memberOf(*value, step.key);
    }
    return *value;
}

Json& makeAt(Json& row, std::span<const PathStep> path) {
    Json* value = &row;
    for (const PathStep& step : path) {
        if (step.key.empty() ? !value->is_array() : !value->is_object()) {
            *value = nullptr;
        }
        value = step.key.empty() ? &(*value)[step.index] : &(*value)[step.key];
    }
    return *value;
}

const Field* fieldAt(const Type& type, const Json& row, std::span<const PathStep> path) {
    const auto above = path.first(path.empty() ? 0 : path.size() - 1);
    const Type* owner = path.empty() ? nullptr : typeAt(type, row, above);
    return owner != nullptr ? typeFor(*owner, valueAt(row, above)).field(path.back().key) : nullptr;
}

const Type* typeAt(const Type& type, const Json& row, std::span<const PathStep> path) {
    if (path.empty()) {
        return &type;
    }
    const Type& actual = typeFor(type, row);
    const Field* field = actual.field(path.front().key);
    const Type* inner = field != nullptr ? typeIn(*field, row) : nullptr;
    if (actual.kind == Kind::List && path.front().key.empty()) {
        inner = actual.item.get();
    }
    return inner != nullptr ? typeAt(*inner, valueAt(row, path.first(1)), path.subspan(1)) : nullptr;
}

} // namespace es::content
