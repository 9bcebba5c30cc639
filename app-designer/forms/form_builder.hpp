// Builds the form of a value from its schema, however deeply it nests.
#pragma once

#include "forms/value_widgets.hpp"

class QFormLayout;
class QToolButton;

namespace es::designer {

/// Whether the entries of lists are folded to a line, by path, where the designer has chosen.
using Folds = std::map<std::string, bool>;

/// Each editor's objectName is its path. Buttons add ":add", ":remove", ":up", ":down", ":copy", ":fold",
/// ":more" or ":form" to theirs.
class FormBuilder {
public:
    /// Changes the value at a path, where null is absence. `reshapes` asks for the form to be built again.
    using Change =
        std::function<void(const std::string& path, const std::function<void(Json&)>& edit, bool reshapes)>;

    /// All must outlive the widgets.
    FormBuilder(Desk& desk, const Json& row, Folds& folds, Change change)
        : desk_(desk), row_(row), folds_(folds), change_(std::move(change)) {}

    /// The fields of the row but for its id.
    void addRow(QFormLayout* form, const content::Type& type) { addFields(form, type, row_, {}); }

private:
    using Edit = std::function<void(Json&)>;

    // form_builder.cpp
    void addFields(QFormLayout* form, const content::Type& type, const Json& value, const std::string& path);
    void addField(QFormLayout* form, const content::Type& owner, const content::Field& field,
                  const Json& object, const std::string& path);
    QWidget* scalarField(const content::Type& owner, const content::Field& field, const Json& object,
                         const std::string& path);
    QWidget* editor(const content::Type& type, const Json& value, const std::string& path);
    QWidget* withFormSwitch(QWidget* inner, const content::Type& either, const Json& value,
                            const std::string& path);
    QToolButton* tool(const QString& text, const QString& tip, const std::string& path, const char* role,
                      const Edit& edit);
    void equip(QToolButton* button, const QString& tip, const std::string& path, const char* role,
               const Edit& edit);
    /// The ways to add the optional fields that an object lacks.
    QWidget* extrasEditor(const std::vector<const content::Field*>& fields, const std::string& path);
    /// Widgets side by side; the first takes the room if it can use it.
    static QWidget* beside(const QList<QWidget*>& widgets);

    // form_lists.cpp
    QWidget* listEditor(const content::Type& type, const Json& list, const std::string& path);
    QWidget* section(const content::Type& type, const Json& list, const std::string& path, std::size_t index);
    QList<QWidget*> entryTools(const content::Type& type, const Json& list, const std::string& path,
                               std::size_t index);

    Desk& desk_;
    const Json& row_;
    Folds& folds_;
    Change change_;
};

} // namespace es::designer
