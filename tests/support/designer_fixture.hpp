// The base of tests that each want a fresh designer, and a second connection to its database.
#pragma once

#include "services/modes.hpp"
#include "services/publishing.hpp"
#include "support/designer_driver.hpp"
#include "support/fixtures.hpp"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>

#include <list>

namespace es::test {

struct DesignerFixture {
    DesignerFixture() { open(); }

    /// Closes the window, if there is one, and opens another. Each of its models is checked as it changes.
    void open() {
        testers.clear();
        designer.emplace(folder.filePath("designer.db"));
        for (const QAbstractItemView* view : designer->window().findChildren<QAbstractItemView*>()) {
            testers.emplace_back(view->model());
        }
    }

    Json stored(const std::string& table, const std::string& id) {
        designer->settle();
        return services::loadDraft(db).row(table, id);
    }

    /// What the stored draft has that the shipped content has not, as lines.
    QStringList changes() {
        designer->settle();
        QStringList lines;
        for (const std::string& line :
             content::describe(content::diff(services::shippedContent(), services::loadDraft(db)))) {
            lines.append(QString::fromStdString(line));
        }
        return lines;
    }

    QTemporaryDir folder;
    std::optional<DesignerDriver> designer;
    std::list<QAbstractItemModelTester> testers;
    store::Database db{folder.filePath("designer.db").toStdString()};
};

} // namespace es::test
