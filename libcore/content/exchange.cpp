#include "content/exchange.hpp"

namespace es::content {
namespace {

using Ordered = nlohmann::ordered_json;

Ordered inSchemaOrder(const Type* declared, const Json& value) {
    const Type* type = declared != nullptr ? &typeFor(*declared, value) : nullptr;
    if (type != nullptr && type->kind == Kind::List && value.is_array()) {
        Ordered items = Ordered::array();
        for (const Json& item : value) {
            items.push_back(inSchemaOrder(type->item.get(), item));
        }
        return items;
    }
    if (type == nullptr || !value.is_object()) {
        return value;
    }
    Ordered members = Ordered::object();
    for (const Field& field : type->fields) {
        if (value.contains(field.key)) {
            members[field.key] = inSchemaOrder(typeIn(field, value), value[field.key]);
        }
    }
    // A draft may hold keys that the schema lacks; an export loses nothing.
    for (const auto& [key, member] : value.items()) {
        if (!members.contains(key)) {
            members[key] = member;
        }
    }
    return members;
}

} // namespace

Rows rowsFromList(Json list, const Problem& place) {
    Problems problems;
    const auto report = [&](std::string row, std::string field, std::string message) {
        problems.push_back({place.file, place.table, std::move(row), std::move(field), std::move(message)});
    };
    if (!list.is_array()) {
        report("", "", "must be a list of rows: [{\"id\": ...}, ...]");
        throw Invalid(problems);
    }
    constexpr std::size_t kEnoughProblems = 1'000;
    Rows rows;
    for (std::size_t i = 0; i < list.size() && problems.size() < kEnoughProblems; ++i) {
        Json& row = list[i];
        if (!row.contains("id") || !row["id"].is_string()) {
            report(fmt::format("#{}", i + 1), "id", "each row must be an object with a text id");
        } else if (const std::string id = row["id"]; !rows.try_emplace(id, std::move(row)).second) {
            report(id, "id", "two rows have this id");
        }
    }
    throwIfAny(std::move(problems));
    return rows;
}

std::string rowText(const TableSchema& table, const Json& row) {
    return inSchemaOrder(table.row.get(), row).dump(2);
}

std::string tableText(const TableSchema& table, const Rows& rows) {
    Ordered list = Ordered::array();
    for (const auto& [id, row] : rows) {
        list.push_back(inSchemaOrder(table.row.get(), row));
    }
    return list.dump(2) + "\n";
}

} // namespace es::content
