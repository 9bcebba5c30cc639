#include "services/modes.hpp"

#include "abyss/compile/compile.hpp"
#include "art/icon_set.hpp"
#include "art/own_image.hpp"
#include "services/exchange.hpp"
#include "spire/schema/tables.hpp"

namespace es::services {

const content::Schema& schema() {
    static const content::Schema all = [] {
        content::Schema made;
        spire::addTables(made);
        abyss::addTables(made);
        made.hasIcon = [](const std::string& name) {
            return !art::iconResource(QString::fromStdString(name)).isEmpty();
        };
        made.imageProblem = [](const std::string& image) {
            return art::imageProblem(QByteArray::fromStdString(image)).toStdString();
        };
        return made;
    }();
    return all;
}

content::Tables shippedContent() {
    content::Tables all = readContent(":/content/spire").tables;
    const content::Tables below = readContent(":/content/abyss").tables;
    for (const auto& [table, rows] : below.all()) {
        for (const auto& [id, row] : rows) {
            all.put(table, id, row);
        }
    }
    return all;
}

} // namespace es::services
