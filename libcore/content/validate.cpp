#include "content/validate.hpp"

#include "base/text.hpp"
#include "content/tables.hpp"
#include "content/walk.hpp"

namespace es::content {
namespace {

std::string shown(const Json& value) {
    if (value.is_structured()) {
        return value.is_array() ? "a list" : "an object";
    }
    return value.is_string() ? quote(value.get_ref<const std::string&>()) : value.dump();
}

template <class Item>
std::string namesOf(const std::vector<Item>& items, std::string Item::* name) {
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const Item& item : items) {
        names.push_back(item.*name);
    }
    return names.empty() ? "none" : join(names, ", ");
}

std::string textProblem(const Type& type, const std::string& text) {
    const auto startsCharacter = [](char byte) { return (byte & 0xC0) != 0x80; };
    const auto isControl = [&](unsigned char byte) {
        if (byte == '\n') {
            return type.max <= kLineLength;
        }
        // Longer texts are queries and the like.
        return byte == '\t' || byte == '\r' ? type.max <= kParagraphLength : byte < ' ' || byte == 0x7F;
    };
    if (std::ssize(text) < type.min) {
        return "must not be empty";
    }
    if (std::ranges::count_if(text, startsCharacter) > type.max) {
        return fmt::format("is longer than {} characters", type.max);
    }
    return std::ranges::any_of(text, isControl) ? "holds a control character" : "";
}

class Checker {
public:
    Checker(const Schema& schema, const Tables& tables, Problems& problems)
        : schema_(schema), tables_(tables), problems_(problems) {}

    void checkAt(const Problem& place, const Type& type, const Json& value) {
        place_ = &place;
        reported_ = 0;
        check(type, value, {place.field});
    }

private:
    void report(const Trail& path, std::string message) {
        constexpr int kEnoughForARow = 20;
        if (!message.empty() && ++reported_ <= kEnoughForARow) {
            problems_.push_back({place_->file, place_->table, place_->row, path.path(), std::move(message)});
        }
    }

    void check(const Type& declared, const Json& value, const Trail& path) {
        const Type& type = typeFor(declared, value);
        if (type.kind == Kind::List && value.is_array()) {
            checkList(type, value, path);
        } else if (type.kind == Kind::Object && value.is_object()) {
            checkObject(type, value, path);
        } else {
            report(path, scalarProblem(type, value));
        }
    }

    [[nodiscard]] std::string scalarProblem(const Type& type, const Json& value) const {
        const auto expected = [&](std::string_view what) {
            return fmt::format("must be {}, not {}", what, shown(value));
        };
        switch (type.kind) {
        case Kind::Integer: {
            const bool fits = value.is_number_integer() && value.get<double>() >= type.min &&
                              value.get<double>() <= type.max;
            return fits ? "" : expected(fmt::format("a whole number from {} to {}", type.min, type.max));
        }
        case Kind::Flag: return value.is_boolean() ? "" : expected("true or false");
        case Kind::List: return expected("a list");
        case Kind::Object: return expected("an object");
        default:
            return value.is_string() ? stringProblem(type, value.get_ref<const std::string&>())
                                     : expected("text");
        }
    }

    [[nodiscard]] std::string stringProblem(const Type& type, const std::string& text) const {
        switch (type.kind) {
        case Kind::Id: return idProblem(text);
        case Kind::Choice:
            return type.option(text) != nullptr ? ""
                                                : fmt::format("{} is unknown; use one of: {}", quote(text),
                                                              namesOf(type.options, &Option::id));
        case Kind::Reference:
            return tables_.row(type.table, text).is_null()
                       ? fmt::format("{} is not an id in {}", quote(text), type.table)
                       : "";
        case Kind::Icon:
            return !schema_.hasIcon || schema_.hasIcon(text) ? "" : "there is no icon " + quote(text);
        case Kind::Colour:
            return text.size() == 7 && text[0] == '#' &&
                           text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos
                       ? ""
                       : quote(text) + " is no colour; write it as #7fd6e8";
        case Kind::Image:
            return schema_.imageProblem && std::ssize(text) <= type.max ? schema_.imageProblem(text)
                                                                        : textProblem(type, text);
        default: return textProblem(type, text);
        }
    }

    void checkList(const Type& type, const Json& value, const Trail& path) {
        if (std::ssize(value) < type.min || std::ssize(value) > type.max) {
            report(path, fmt::format("must hold {} to {} entries, not {}", type.min, type.max, value.size()));
            return;
        }
        for (std::size_t i = 0; i < value.size(); ++i) {
            check(*type.item, value[i], path / i);
        }
    }

    void checkObject(const Type& type, const Json& value, const Trail& path) {
        constexpr int kUnknownKeysShown = 10;
        int unknown = 0;
        for (const auto& [key, member] : value.items()) {
            if (type.field(key) == nullptr && ++unknown <= kUnknownKeysShown) {
                report(path / key, "unknown key; the keys here are: " + namesOf(type.fields, &Field::key));
            }
        }
        for (const Field& field : type.fields) {
            const Type* fieldType = typeIn(field, value);
            const auto member = value.find(field.key);
            if (fieldType == nullptr) {
                continue; // The selector is at fault, and is reported.
            }
            if (member != value.end()) {
                check(*fieldType, *member, path / field.key);
            } else if (field.required) {
                report(path / field.key, "is required");
            } else if (field.type->kind == Kind::Switch) {
                check(*fieldType, Json::object(), path / field.key);
            }
        }
    }

    const Schema& schema_;
    const Tables& tables_;
    Problems& problems_;
    const Problem* place_ = nullptr;
    int reported_ = 0;
};

} // namespace

std::string idProblem(std::string_view text) {
    constexpr std::size_t kMaxLength = 64;
    constexpr std::string_view kAllowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.";
    if (text.empty() || text.size() > kMaxLength || text.find_first_not_of(kAllowed) != std::string::npos) {
        return fmt::format(R"({} is not an id: use 1 to {} letters, digits, "_", "-" or ".")", quote(text),
                           kMaxLength);
    }
    return {};
}

Problems validateShape(const Schema& schema, const Tables& tables) {
    Problems problems;
    Checker checker(schema, tables, problems);
    for (const auto& [name, rows] : tables.all()) {
        const TableSchema* table = schema.find(name);
        if (table == nullptr) {
            problems.push_back(
                {.table = name,
                 .message = "unknown table; the tables are: " + namesOf(schema.tables, &TableSchema::name)});
        } else if (std::ssize(rows) > table->maxRows) {
            problems.push_back(
                {.table = name,
                 .message = fmt::format("holds {} rows; the limit is {}", rows.size(), table->maxRows)});
        } else {
            for (const auto& [id, row] : rows) {
                checker.checkAt({.table = name, .row = id}, *table->row, row);
            }
        }
    }
    return problems;
}

Problems validateOwnShape(const Schema& schema, const Tables& tables) {
    Problems problems = validateShape(schema, tables);
    std::erase_if(problems, [&](const Problem& problem) { return schema.find(problem.table) == nullptr; });
    return problems;
}

Problems validate(const Schema& schema, const Tables& tables) {
    Problems problems = validateShape(schema, tables);
    if (problems.empty()) {
        for (const auto& rule : schema.rules) {
            std::ranges::move(rule(tables), std::back_inserter(problems));
        }
    }
    return problems;
}

Problems validateValue(const Schema& schema, const Tables& tables, const Type& type, const Json& value,
                       const Problem& place) {
    Problems problems;
    Checker(schema, tables, problems).checkAt(place, type, value);
    return problems;
}

} // namespace es::content
