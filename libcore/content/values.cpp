#include "content/values.hpp"

#include "base/text.hpp"
#include "content/tables.hpp"
#include "content/validate.hpp"

#include <utility>

namespace es::content {
namespace {

/// The member `key`, renamed from another letter case if need be; null when there is none.
Json* memberSpelledAs(Json& object, const std::string& key) {
    if (!object.is_object()) {
        return nullptr;
    }
    auto& members = object.get_ref<Json::object_t&>();
    if (!members.contains(key)) {
        const auto other = std::ranges::find_if(
            members, [&](const auto& member) { return equalIgnoringCase(member.first, key); });
        if (other == members.end()) {
            return nullptr;
        }
        members[key] = std::move(members.extract(other).mapped());
    }
    return &members[key];
}

} // namespace

Json fallbackOf(const Field& field) {
    if (const bool* set = std::get_if<bool>(&field.fallback)) {
        return *set;
    }
    if (const int* number = std::get_if<int>(&field.fallback)) {
        return *number;
    }
    if (const auto* text = std::get_if<std::string>(&field.fallback)) {
        return *text;
    }
    switch (field.type->kind) {
    case Kind::Flag: return false;
    case Kind::Text:
    case Kind::Image:
    case Kind::Icon: return "";
    case Kind::Colour: return "#7fd6e8";
    case Kind::List: return Json::array();
    case Kind::Switch: return Json::object();
    default: return nullptr;
    }
}

Json completed(const Type& type, Json value) {
    const Type& actual = typeFor(type, value);
    if (actual.kind == Kind::List) {
        for (Json& item : value) {
            item = completed(*actual.item, std::move(item));
        }
    } else if (actual.kind == Kind::Object) {
        for (const Field& field : actual.fields) {
            Json member = value.contains(field.key) ? std::move(value[field.key]) : fallbackOf(field);
            if (!member.is_null()) {
                value[field.key] = completed(*typeIn(field, value), std::move(member));
            }
        }
    }
    return value;
}

Json respelled(const Type& type, Json value) {
    const Type& actual = typeFor(type, value);
    if (actual.kind == Kind::Choice && value.is_string()) {
        const auto option = std::ranges::find_if(actual.options, [&](const Option& each) {
            return equalIgnoringCase(each.id, value.get_ref<const std::string&>());
        });
        return option != actual.options.end() ? Json(option->id) : value;
    }
    if (actual.kind == Kind::List && value.is_array()) {
        for (Json& item : value) {
            item = respelled(*actual.item, std::move(item));
        }
    }
    for (const Field& field : actual.fields) {
        Json* const member = memberSpelledAs(value, field.key);
        if (const Type* fieldType = typeIn(field, value); member != nullptr && fieldType != nullptr) {
            *member = respelled(*fieldType, std::move(*member));
        }
    }
    return value;
}

Json starter(const Type& type, const Tables& tables) {
    switch (type.kind) {
    case Kind::Integer: return std::clamp(1, type.min, type.max);
    case Kind::Flag: return false;
    case Kind::Text: return type.min > 0 ? "Untitled" : "";
    case Kind::Id: return "untitled";
    case Kind::Choice: return type.options.front().id;
    case Kind::Reference:
        return tables.rows(type.table).empty() ? "" : tables.rows(type.table).begin()->first;
    case Kind::Either: return starter(*type.plain, tables);
    case Kind::List: return Json::array_t(type.min, starter(*type.item, tables));
    case Kind::Object: break;
    default: return "";
    }
    Json value = Json::object();
    for (const Field& field : type.fields) {
        if (field.required || field.type->kind == Kind::Switch) {
            value[field.key] = starter(*typeIn(field, value), tables);
        }
    }
    return value;
}

Json starterRow(const TableSchema& table, const std::string& id, const Tables& tables) {
    return withSelection(*table.row, starter(*table.row, tables), "id", id, tables);
}

Json withSelection(const Type& type, Json object, const std::string& key, const Json& selection,
                   const Tables& tables) {
    const auto fits = [&](const Type& wanted, const Json& value) {
        return validateValue({}, tables, wanted, value, {}).empty();
    };
    object[key] = selection;
    for (const Field& field : type.fields) {
        if (field.type->selector != key || fits(*typeIn(field, object), object[field.key])) {
            continue;
        }
        const Type& wanted = *typeIn(field, object);
        const Json old = std::exchange(object[field.key], starter(wanted, tables));
        for (const Field& inner : wanted.fields) {
            if (old.contains(inner.key) && fits(*inner.type, old[inner.key])) {
                object[field.key][inner.key] = old[inner.key];
            }
        }
    }
    return object;
}

Tables withStandIns(const Schema& schema, Tables tables, const Problems& problems) {
    for (const Problem& problem : problems) {
        const TableSchema& table = schema.table(problem.table);
        if (validateValue(schema, tables, *table.row->field("id")->type, problem.row, {}).empty()) {
            tables.put(problem.table, problem.row, starterRow(table, problem.row, tables));
        }
    }
    return tables;
}

} // namespace es::content
