#include "services/modes.hpp"

#include "abyss/compile/compile.hpp"
#include "art/icon_set.hpp"
#include "art/own_image.hpp"
#include "galaxy/compile/compile.hpp"
#include "services/exchange.hpp"
#include "services/mode.hpp"
#include "spire/schema/tables.hpp"

namespace es::services {

const content::Schema& schema() {
    static const content::Schema all = [] {
        content::Schema made;
        spire::addTables(made);
        abyss::addTables(made);
        galaxy::addTables(made);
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
    content::Tables all;
    for (const std::string_view mode : kNames<Mode>) {
        const content::Tables own = readContent(fmt::format(":/content/{}", mode)).tables;
        for (const auto& [table, rows] : own.all()) {
            for (const auto& [id, row] : rows) {
                all.put(table, id, row);
            }
        }
    }
    return all;
}

} // namespace es::services
