#include "exchange_actions.hpp"

#include "services/exchange.hpp"
#include "services/modes.hpp"
#include "services/publishing.hpp"
#include "services/workspace.hpp"
#include "widgets.hpp"

#include <QWidget>

namespace es::designer {

void offerImport(Draft& draft, QWidget* parent, const QString& path) {
    const QString refused = QObject::tr("Nothing was imported");
    const auto preview = [file = path.toStdString()](store::Database& db) {
        services::ContentFiles files = services::readContent(file);
        content::RowChanges changes = services::importContent(db, files, {.dryRun = true});
        return std::pair(std::move(files), std::move(changes));
    };
    draft.withStore(parent, refused, preview, [&draft, parent, refused](const auto& found) {
        if (found.second.empty()) {
            tell(parent, refused, QObject::tr("The draft already holds these rows."));
            return;
        }
        confirm(parent, QObject::tr("Import these changes into the draft?"), changeLines(found.second),
                QObject::tr("Import"), [&draft, refused, files = found.first] {
                    draft.withStore(
                        &draft, refused,
                        [files](store::Database& db) { return services::importContent(db, files, {}); },
                        [&draft](const auto& /*changes*/) { draft.sync(); });
                });
    });
}

void exportDraft(Draft& draft, QWidget* parent, const QString& folder) {
    draft.withStore(
        parent, QObject::tr("The export failed"),
        [folder](store::Database& db) {
            services::exportContent(services::loadDraft(db), folder.toStdString());
            return folder;
        },
        [parent](const QString& written) { tell(parent, QObject::tr("The draft was exported"), written); });
}

void offerRelease(Draft& draft, QWidget* parent) {
    const QString failed = QObject::tr("The release's content was not taken in");
    const auto accept = [&draft, failed] {
        draft.withStore(
            &draft, failed,
            [](store::Database& db) { return services::acceptRelease(db, services::shippedContent()); },
            [&draft](const auto& /*offer*/) { draft.sync(); });
    };
    draft.withStore(
        parent, failed,
        [](store::Database& db) { return services::releaseOffer(db, services::shippedContent()); },
        [parent, accept](const std::optional<services::ReleaseOffer>& offer) {
            if (offer) {
                const QString conflicts = offer->conflicts.empty()
                                              ? ""
                                              : QObject::tr("Your edits hold here:\n%1\n\n")
                                                    .arg(content::Invalid(offer->conflicts).what());
                confirm(parent, QObject::tr("This release brings new content. Merge it into your draft?"),
                        conflicts + changeLines(offer->changes), QObject::tr("Merge"), accept);
            }
        });
}

} // namespace es::designer
