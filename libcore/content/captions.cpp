#include "content/captions.hpp"

#include "base/text.hpp"
#include "content/diff.hpp"
#include "content/paths.hpp"
#include "content/values.hpp"

namespace es::content {
namespace {

/// "Deal damage 6, hits 2" or "Bite: Deal damage 6": a name, or else a required first field, heads the rest.
std::string plainObject(const Type& type, const Json& value) {
    const bool named = memberOf(value, "name").is_string();
    std::string head;
    std::vector<std::string> parts;
    bool parameters = false;
    for (const Field& field : type.fields) {
        const Type* inner = typeIn(field, value);
        const std::string text = plainValue(inner, memberOf(value, field.key));
        if (named ? field.key == "name" : &field == type.fields.data() && field.required) {
            head = text;
        } else if (field.type->kind == Kind::Switch) {
            parts.insert(parts.begin(), text);
            parameters = !text.empty();
        } else if (!text.empty() && field.key != "id" && field.type->kind != Kind::Icon) {
            parts.push_back(field.key == "effects"
                                ? text
                                : (field.key == "hp" ? "HP" : uncapitalised(captionOf(field.key))) + " " +
                                      text);
        }
    }
    return join(std::array{head, join(parts, ", ")},
                parameters ? " " : (type.field("id") != nullptr ? ": " : ", "));
}

std::string plainAt(const Type& type, const Json& row, const Path& path) {
    const Json& value = valueAt(row, path);
    const Field* field = value.is_null() ? fieldAt(type, row, path) : nullptr;
    const std::string text =
        plainValue(typeAt(type, row, path), field != nullptr ? fallbackOf(*field) : value);
    return text.empty() ? "none" : text;
}

} // namespace

std::string captionOf(std::string_view key) {
    for (const auto& [terse, caption] :
         {std::pair{"of", "Count"}, {"on", "When"}, {"if", "Only if"}, {"intentPattern", "Moves"}}) {
        if (key == terse) {
            return caption;
        }
    }
    std::string spaced;
    for (std::size_t i = 0; i < key.size(); ++i) {
        const auto letter = static_cast<unsigned char>(key[i]);
        if (i > 0 && std::isupper(letter) != 0 && std::islower(static_cast<unsigned char>(key[i - 1])) != 0) {
            spaced += ' ';
        }
        spaced += static_cast<char>(std::tolower(letter));
    }
    std::vector<std::string> words = split(spaced, " _.");
    if (words.size() > 1 && (words.back() == "id" || words.back() == "ids")) {
        words[words.size() - 2] += words.back().substr(2);
        words.pop_back();
    }
    std::ranges::replace(words, std::string("hp"), std::string("HP"));
    std::ranges::replace(words, std::string("xp"), std::string("XP"));
    return capitalised(join(words, " "));
}

std::string placeCaption(std::string_view path) {
    std::vector<std::string> parts;
    for (const PathStep& step : parsePath(path)) {
        if (step.key.empty() && !parts.empty()) {
            parts.back() += fmt::format(" {}", step.index + 1);
        } else if (step.key != "params") {
            parts.push_back(captionOf(step.key));
        }
    }
    return join(parts, " › ");
}

std::string plainValue(const Type* type, const Json& value) {
    const Type* actual = type != nullptr ? &typeFor(*type, value) : nullptr;
    const auto is = [&](Kind kind) { return actual != nullptr && actual->kind == kind; };
    if (value.is_string()) {
        std::string text = value;
        std::ranges::replace(text, '\n', ' ');
        if (is(Kind::Image) && !text.empty()) {
            return fmt::format("an image of {} kB", (text.size() * 3 / 4 + 999) / 1'000);
        }
        return is(Kind::Choice) ? captionOf(text) : text;
    }
    if (value.is_array() && is(Kind::List)) {
        std::vector<std::string> items;
        for (const Json& item : value) {
            items.push_back(plainValue(actual->item.get(), item));
        }
        return join(items, actual->range() ? " to " : (actual->item->scalar() ? ", " : "; "));
    }
    if (value.is_object() && is(Kind::Object)) {
        return plainObject(*actual, value);
    }
    if (value.is_boolean()) {
        return value == true ? "yes" : "no";
    }
    return value.is_null() ? "" : value.dump();
}

std::string nameOf(const Json& row, const std::string& id) {
    const Json& name = memberOf(row, "name");
    return name.is_string() && !name.get_ref<const std::string&>().empty() ? name.get<std::string>() : id;
}

std::vector<PlainChange> plainChanges(const Type& row, const Json& before, const Json& after) {
    std::vector<PlainChange> changes;
    for (const FieldChange& change : changedFields(before, after)) {
        const Path path = parsePath(change.field);
        changes.push_back({change.field, plainAt(row, before, path), plainAt(row, after, path)});
    }
    return changes;
}

} // namespace es::content
