#include "content/references.hpp"

#include "content/tables.hpp"

namespace es::content {
namespace {

/// Calls `visit(table, value, path)` for each reference in `value`, which may be of the wrong shape.
template <class Visit>
void forEachReference(const Type& declared, const Json& value, const std::string& path, const Visit& visit) {
    const Type& type = typeFor(declared, value);
    if (type.kind == Kind::Reference) {
        visit(type.table, value, path);
    } else if (type.kind == Kind::List && value.is_array()) {
        for (std::size_t i = 0; i < value.size(); ++i) {
            forEachReference(*type.item, value[i], fieldPath(path, i), visit);
        }
    } else if (type.kind == Kind::Object) {
        for (const Field& field : type.fields) {
            const Type* fieldType = typeIn(field, value);
            if (fieldType != nullptr && value.contains(field.key)) {
                forEachReference(*fieldType, value[field.key], fieldPath(path, field.key), visit);
            }
        }
    }
}

} // namespace

void forEachReferenceIn(const Type& row, const Json& value, const std::function<void(RowKey)>& visit) {
    forEachReference(
        row, value, "",
        [&](const std::string& table, const Json& id, const std::string& /*path*/) { visit({table, id}); });
}

std::vector<Usage> findUsages(const Schema& schema, const Tables& tables, std::string_view table,
                              std::string_view id) {
    const Json wanted = id;
    std::vector<Usage> usages;
    for (const TableSchema& user : schema.tables) {
        for (const auto& entry : tables.rows(user.name)) {
            if (user.name == table && entry.first == id) {
                continue;
            }
            forEachReference(*user.row, entry.second, "",
                             [&](const std::string& target, const Json& value, const std::string& path) {
                                 if (target == table && value == wanted) {
                                     usages.push_back({user.name, entry.first, path});
                                 }
                             });
        }
    }
    return usages;
}

} // namespace es::content
