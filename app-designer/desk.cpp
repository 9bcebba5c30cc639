#include "desk.hpp"

#include "content/captions.hpp"
#include "widgets.hpp"

namespace es::designer {

QString Desk::nameOf(std::string_view table, const std::string& id) const {
    const Json& row = draft.tables().row(table, id);
    return qt(content::nameOf(
        row.is_null() && table == "classes" ? draft.tables().row("abyss_classes", id) : row, id));
}

} // namespace es::designer
