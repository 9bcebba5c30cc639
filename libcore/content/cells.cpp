#include "content/cells.hpp"

#include "base/text.hpp"
#include "content/captions.hpp"

#include <nlohmann/json.hpp>

#include <charconv>

namespace es::content {
namespace {

/// Longer than any valid list.
constexpr std::size_t kLongestList = 100'000;

/// "6", "+6", "6.0" or "6,00". "1,000" could be one or a thousand, and so is no number.
Json numberIn(std::string_view text) {
    const std::string_view digits = text.substr(text.starts_with('+') ? 1 : 0);
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    const std::string_view rest = digits.substr(end - digits.data());
    const bool whole = rest.empty() || (rest.find_first_of(".,") == 0 && rest.size() != 4 &&
                                        rest.find_first_not_of('0', 1) == std::string_view::npos);
    return error == std::errc() && whole ? Json(number) : Json(text);
}

Json flagIn(std::string_view text) {
    for (const auto& [word, value] : {std::pair{"true", true},
                                      {"yes", true},
                                      {"1", true},
                                      {"false", false},
                                      {"no", false},
                                      {"0", false}}) {
        if (equalIgnoringCase(text, word)) {
            return value;
        }
    }
    return text;
}

/// Its id or its caption, in any letter case.
Json choiceIn(const Type& type, std::string_view text) {
    if (type.option(text) != nullptr) {
        return text;
    }
    const auto found = std::ranges::find_if(type.options, [&](const Option& option) {
        return equalIgnoringCase(option.id, text) || equalIgnoringCase(captionOf(option.id), text);
    });
    return found != type.options.end() ? Json(found->id) : Json(text);
}

/// "3 to 9", "3..9" or "3-9".
std::optional<Json> rangeIn(std::string_view text) {
    for (const std::string_view between : {" to ", "..", "-", "–"}) {
        if (const std::size_t place = text.find(between, 1); place != std::string_view::npos) {
            return Json::array({text.substr(0, place), text.substr(place + between.size())});
        }
    }
    return std::nullopt;
}

Json valueIn(const Type& type, const std::string& cell) {
    const std::string_view text = trimmed(cell);
    switch (type.kind) {
    case Kind::Text: return cell;
    case Kind::Integer: return numberIn(text);
    case Kind::Flag: return flagIn(text);
    case Kind::Choice: return choiceIn(type, text);
    case Kind::Object: return text == "{}" ? Json::object() : Json(text);
    case Kind::List:
        if (text == "[]") {
            return Json::array();
        }
        return fitsCell(type) && text.size() <= kLongestList ? Json(split(text, ",; \r\n")) : Json(text);
    default: return text;
    }
}

/// Gives the texts in `value` their types. A selector comes before the field that depends on it.
void convert(const Type& declared, Json& value) {
    if (declared.kind == Kind::Image && value.is_array()) {
        std::erase_if(value.get_ref<Json::array_t&>(), [](const Json& part) { return !part.is_string(); });
        value = join(value.get<std::vector<std::string>>(), "");
    }
    if (value.is_string() && declared.kind == Kind::Either && declared.item->range()) {
        value = rangeIn(value.get_ref<const std::string&>()).value_or(value);
    }
    if (value.is_string()) {
        value = valueIn(typeFor(declared, value), value.get_ref<const std::string&>());
    }
    const Type& type = typeFor(declared, value);
    for (std::size_t i = 0; type.kind == Kind::List && value.is_array() && i < value.size(); ++i) {
        convert(*type.item, value[i]);
    }
    for (const Field& field : type.fields) {
        if (const Type* inner = value.contains(field.key) ? typeIn(field, value) : nullptr) {
            convert(*inner, value[field.key]);
        }
    }
}

/// Takes out the nulls, and whatever held nothing else.
void prune(Json& value) {
    if (!value.is_structured() || value.empty()) {
        return;
    }
    for (Json& inner : value) {
        prune(inner);
    }
    if (value.is_array()) {
        std::erase(value.get_ref<Json::array_t&>(), nullptr);
    } else {
        std::erase_if(value.get_ref<Json::object_t&>(),
                      [](const auto& member) { return member.second.is_null(); });
    }
    if (value.empty()) {
        value = nullptr;
    }
}

} // namespace

bool fitsCell(const Type& type) {
    if (type.kind == Kind::Either) {
        return fitsCell(*type.item);
    }
    return type.kind == Kind::List ? type.item->scalar() && type.item->kind != Kind::Text
                                   : type.kind != Kind::Object && type.kind != Kind::Image;
}

std::string cellText(const Type& type, const Json& value) {
    if (value.is_string()) {
        return value;
    }
    if (!value.is_array() || value.empty()) {
        return value.is_null() ? "" : value.dump();
    }
    std::vector<std::string> items;
    for (const Json& item : value) {
        items.push_back(cellText(type, item));
    }
    return join(items, typeFor(type, value).range() ? " to " : ", ");
}

Json withCells(const Type& type, Json row, std::span<const Cell> cells) {
    for (const Cell& cell : cells) {
        if (!cell.text && !valueAt(row, *cell.path).is_null()) {
            makeAt(row, *cell.path) = nullptr;
        }
    }
    for (const Cell& cell : cells) {
        if (cell.text) {
            makeAt(row, *cell.path) = *cell.text;
        }
    }
    prune(row);
    convert(type, row);
    return row;
}

} // namespace es::content
