// Builds the form of a row from its schema, however deeply it nests.
#pragma once

#include "value_widgets.hpp"

#include <nlohmann/json.hpp>

class QFormLayout;
class QToolButton;

namespace es::designer {

/// A place in a row, as a path that problems use and as a pointer.
struct Place {
    std::string path;
    Json::json_pointer pointer = Json::json_pointer();

    Place operator/(const std::string& key) const { return {content::fieldPath(path, key), pointer / key}; }
    Place operator/(std::size_t index) const { return {content::fieldPath(path, index), pointer / index}; }
};

/// Each editor's objectName is its path. Buttons add ":add", ":remove", ":up" or ":form" to theirs.
class FormBuilder {
public:
    /// Changes the value at a place, where null is absence. `reshapes` asks for the form to be built again.
    using Change =
        std::function<void(const Place& place, const std::function<void(Json&)>& edit, bool reshapes)>;

    FormBuilder(const content::Tables& tables, QWidget* owner, Change change)
        : tables_(tables), widgets_(tables, owner), change_(std::move(change)) {}

    /// The fields of a row but for its id.
    void addRow(QFormLayout* form, const content::Type& type, const Json& row) {
        addFields(form, type, row, {});
    }

private:
    void addFields(QFormLayout* form, const content::Type& type, const Json& value, const Place& place);
    void addField(QFormLayout* form, const content::Type& owner, const content::Field& field,
                  const Json& object, const Place& place);
    QWidget* scalarField(const content::Type& owner, const content::Field& field, const Json& object,
                         const Place& place);
    QWidget* editor(const content::Type& type, const Json& value, const Place& place);
    QWidget* listEditor(const content::Type& type, const Json& value, const Place& place);
    QWidget* withFormSwitch(QWidget* inner, const content::Type& either, const Json& value,
                            const Place& place);
    QToolButton* tool(const QString& text, const QString& tip, const Place& place, const char* role,
                      const std::function<void(Json&)>& edit);

    const content::Tables& tables_;
    ValueWidgets widgets_;
    Change change_;
};

} // namespace es::designer
