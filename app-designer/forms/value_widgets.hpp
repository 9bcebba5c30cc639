// The widget that edits one number, flag, text, choice, reference, icon, colour or image.
#pragma once

#include "content/schema.hpp"

#include <QWidget>

class QAbstractItemModel;

namespace es::designer {

struct ValueBinding {
    const content::Type& type;
    const Json& value; ///< Null when it is absent.
    bool mayBeAbsent = false;
    std::function<void(Json)> changed;
};

/// Makes the widgets of one form. Its lists of ids are shared among them and live as long as `owner`.
class ValueWidgets {
public:
    ValueWidgets(const content::Tables& tables, QObject* owner) : tables_(tables), owner_(owner) {}

    QWidget* make(const ValueBinding& binding);

private:
    QWidget* picker(const ValueBinding& binding);
    QAbstractItemModel* idsOf(const std::string& table, bool withBlank);

    const content::Tables& tables_;
    QObject* owner_;
    std::map<std::pair<std::string, bool>, QAbstractItemModel*> idLists_;
};

} // namespace es::designer
