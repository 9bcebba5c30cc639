#include "content/fields.hpp"

#include "base/motif.hpp"

#include <ranges>

namespace es::content {

TypePtr labelled(const Fields& fields, const std::string& loreKey) {
    Fields all{
        required("id", identifier(), "How other rows and saves refer to it."),
        required("name", line(), "What players see."),
        optional("icon", icon(), "The name of its picture."),
    };
    all.append_range(fields);
    all.push_back(optional(loreKey, paragraph(), "A line or two in the game's voice."));
    return row(std::move(all));
}

Fields joined(std::initializer_list<Fields> groups) {
    return {std::from_range, groups | std::views::join};
}

Field ownImage() {
    return optional("image", image(), "Shown in place of the art that is made from its icon.");
}

Field ownColour() {
    return optional("colour", colour(), "The light that it is painted in.");
}

Field motif() {
    std::vector<Option> options;
    options.reserve(kMotifNames.size());
    for (const std::string_view name : kMotifNames) {
        options.push_back({std::string(name)});
    }
    return optional("motif", choice(std::move(options)), "The pattern in its art.");
}

TableSchema parameterTable(std::string name, std::string title, std::string picture, std::string help,
                           const std::vector<Option>& parameters) {
    return {std::move(name),
            std::move(title),
            std::move(picture),
            std::move(help),
            row({required("id", choice(parameters), "The parameter."),
                 required("value", switchOn("id", parameters), "Its value.")}),
            {"id", "value"}};
}

} // namespace es::content
