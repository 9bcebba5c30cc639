// The base of tests that each want a fresh designer, and a second connection to its database.
#pragma once

#include "services/modes.hpp"
#include "services/publishing.hpp"
#include "support/designer_driver.hpp"
#include "support/fixtures.hpp"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>

namespace es::test {

struct DesignerFixture {
    /// Every model that the window has at its start is checked as it changes.
    DesignerFixture() {
        for (QAbstractItemView* view : designer->window().findChildren<QAbstractItemView*>()) {
            new QAbstractItemModelTester(view->model(), view);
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
    std::optional<DesignerDriver> designer{folder.filePath("designer.db")};
    store::Database db{folder.filePath("designer.db").toStdString()};
};

} // namespace es::test
