// The widget that edits one number, flag, text, choice, reference, icon, colour or image.
#pragma once

#include "desk.hpp"

#include <QWidget>

namespace es::designer {

struct ValueBinding {
    const content::Type& type;
    const Json& value; ///< Null when it is absent.
    bool mayBeAbsent = false;
    std::function<void(Json)> changed;
};

/// `row` is the value that this one is part of, and must outlive the widget.
QWidget* valueWidget(Desk& desk, const Json& row, const ValueBinding& binding);

} // namespace es::designer
