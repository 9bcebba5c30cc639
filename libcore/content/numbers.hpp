// Binds each number of a table to the member that it fills, so that it is declared once.
#pragma once

#include "content/fields.hpp"
#include "content/tables.hpp"

#include <variant>

namespace es::content {

/// Takes each number as it is written.
struct PlainUnits {
    static int whole(std::string_view /*key*/, int value) { return value; }
    static float fraction(std::string_view /*key*/, float value) { return value; }
};

template <class Def, class Units = PlainUnits>
struct Number {
    std::string key;
    std::variant<int Def::*, float Def::*, bool Def::*> member;
    int min;
    int max;
    std::string help;

    [[nodiscard]] TypePtr type() const {
        return std::holds_alternative<bool Def::*>(member) ? flag() : integer(min, max);
    }

    void read(Def& def, const Json& value) const {
        if (const auto* whole = std::get_if<int Def::*>(&member)) {
            def.** whole = Units::whole(key, value);
        } else if (const auto* fraction = std::get_if<float Def::*>(&member)) {
            def.** fraction = Units::fraction(key, value);
        } else {
            def.*std::get<bool Def::*>(member) = value;
        }
    }
};

/// One that may be 0 is optional.
template <class Def, class Units>
Fields fieldsOf(const std::vector<Number<Def, Units>>& numbers) {
    Fields fields;
    for (const auto& number : numbers) {
        const bool isFlag = number.type()->kind == Kind::Flag;
        fields.push_back(number.min > 0 ? required(number.key, number.type(), number.help)
                                        : optional(number.key, number.type(), number.help,
                                                   isFlag ? Field::Fallback() : 0));
    }
    return fields;
}

template <class Def, class Units>
void readNumbers(const std::vector<Number<Def, Units>>& numbers, const Json& object, Def& def) {
    for (const auto& number : numbers) {
        number.read(def, object.at(number.key));
    }
}

/// For `parameterTable`.
template <class Def, class Units>
std::vector<Option> parametersOf(const std::vector<Number<Def, Units>>& numbers) {
    std::vector<Option> parameters;
    parameters.reserve(numbers.size());
    for (const auto& number : numbers) {
        parameters.push_back({number.key, number.help, number.type()});
    }
    return parameters;
}

template <class Def, class Units>
void readParameters(const Tables& tables, const char* table, const std::vector<Number<Def, Units>>& numbers,
                    Def& def, Problems& problems) {
    for (const auto& number : numbers) {
        if (const Json& row = tables.row(table, number.key); row.is_null()) {
            problems.push_back({"", table, number.key, "", "this row is required"});
        } else {
            number.read(def, row.at("value"));
        }
    }
}

} // namespace es::content
