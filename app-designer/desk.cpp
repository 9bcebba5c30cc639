#include "desk.hpp"

#include "content/captions.hpp"
#include "widgets.hpp"

namespace es::designer {

QString Desk::nameOf(std::string_view table, const std::string& id) const {
    return qt(content::nameOf(draft.tables().row(table, id), id));
}

} // namespace es::designer
