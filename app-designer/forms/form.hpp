// Edits one value of any type in the schema.
#pragma once

#include "forms/form_builder.hpp"

#include <QScrollArea>

namespace es::designer {

class Form : public QScrollArea {
    Q_OBJECT

public:
    explicit Form(Desk& desk);

    /// Another value, from the top; null shows nothing.
    void begin(const content::Type& type, Json value);
    /// The same value, changed elsewhere.
    void setValue(Json value);
    [[nodiscard]] const Json& value() const { return value_; }
    /// Unfolds and focuses the editor of a field, or of the nearest thing that holds it.
    void focusField(std::string path);

Q_SIGNALS:
    /// `field` is the one being typed in; it is empty when the shape has changed.
    void edited(const std::string& field);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void rebuild();
    void change(const std::string& path, const std::function<void(Json&)>& edit, bool reshapes);
    bool focusExactly(const QString& name);

    Desk& desk_;
    const content::Type* type_ = nullptr;
    Json value_;
    Folds folds_;
    /// The field being typed in, and the value before the first key.
    std::string typing_;
    Json untyped_;
};

} // namespace es::designer
