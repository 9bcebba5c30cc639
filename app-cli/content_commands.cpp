// `content`, `snapshot` and `database`.
#include "commands.hpp"

#include "base/text.hpp"
#include "content/validate.hpp"
#include "services/modes.hpp"
#include "services/patch_notes.hpp"
#include "services/publishing.hpp"
#include "services/review.hpp"
#include "services/workspace.hpp"
#include "spire/compile/compile.hpp"
#include "spire/compile/reach.hpp"
#include "store/backup.hpp"

#include <QFileInfo>

namespace es::cli {
namespace {

void printChanges(const content::RowChanges& changes) {
    for (const std::string& line : content::describe(changes)) {
        fmt::print("{}\n", line);
    }
}

void printConflicts(const content::Problems& conflicts) {
    for (const content::Problem& conflict : conflicts) {
        fmt::print("Conflict; the draft keeps its edit: {}\n", conflict.text());
    }
}

int reportImport(const content::RowChanges& changes, bool dryRun) {
    printChanges(changes);
    fmt::print(stderr, "{} {}.\n", counted(std::ssize(changes), "draft row"),
               dryRun ? "would change" : "changed");
    return kSuccess;
}

int reportProblems(const content::Tables& tables, const content::Problems& problems) {
    for (const content::Problem& problem : problems) {
        fmt::print("{}\n", problem.text());
    }
    const content::Problems idle = problems.empty() ? spire::unreachable(tables) : content::Problems();
    for (const content::Problem& row : idle) {
        fmt::print("Unreachable: {}\n", row.text());
    }
    std::int64_t rows = 0;
    for (const auto& [name, table] : tables.all()) {
        rows += std::ssize(table);
    }
    fmt::print(problems.empty() ? stdout : stderr, "{} in {}{}.\n",
               problems.empty() ? "No problems" : counted(std::ssize(problems), "problem"),
               counted(rows, "row"), idle.empty() ? "" : fmt::format("; {} unreachable", idle.size()));
    return problems.empty() ? kSuccess : kRefused;
}

} // namespace

int exportContent(store::Database& db, const std::string& path, const ExportOptions& options) {
    const content::Tables tables = services::loadContent(db, options.snapshot);
    if (options.table.empty()) {
        services::exportContent(tables, path, options.format);
    } else {
        services::exportTable(tables, options.table, path);
    }
    fmt::print(stderr, "Exported to {}.\n", path);
    return kSuccess;
}

int exportSchemas(const std::string& folder) {
    services::exportSchemas(folder);
    fmt::print(stderr, "Exported to {}.\n", folder);
    return kSuccess;
}

int importContent(store::Database& db, const std::string& path, const services::ImportOptions& options) {
    return reportImport(services::importContent(db, path, options), options.dryRun);
}

int testContent(store::Database& db, const std::string& snapshot) {
    const services::Checked checked = services::check(services::loadContent(db, snapshot));
    content::throwIfAny(checked.problems);
    std::int64_t passed = 0;
    for (const auto& [id, verdict] : checked.scenarios) {
        passed += verdict.failures.empty() ? 1 : 0;
        fmt::print("{} {}\n", verdict.failures.empty() ? "ok  " : "FAIL", id);
        for (const std::string& failure : verdict.failures) {
            fmt::print("     {}\n", failure);
        }
    }
    fmt::print("{} of {} passed.\n", passed, counted(std::ssize(checked.scenarios), "scenario"));
    return passed == std::ssize(checked.scenarios) ? kSuccess : kRefused;
}

int updateContent(store::Database& db, bool dryRun) {
    const content::Tables shipped = services::shippedContent();
    const services::ReleaseOffer offer =
        dryRun ? services::releaseOffer(db, shipped).value_or(services::ReleaseOffer{})
               : services::acceptRelease(db, shipped);
    printConflicts(offer.conflicts);
    return reportImport(offer.changes, dryRun);
}

int describeContent(store::Database& db, const std::string& snapshot) {
    const content::Tables tables = services::loadContent(db, snapshot);
    const services::Compiled compiled = services::compiled(tables);
    content::throwIfAny(compiled.problems);
    for (const auto& [table, rows] : tables.all()) {
        for (const auto& [id, row] : rows) {
            const std::string text = compiled.rowText(table, id);
            if (!text.empty()) {
                fmt::print("{}/{}\n{}\n\n", table, id, text);
            }
        }
    }
    return kSuccess;
}

int validateDraft(store::Database& db) {
    const content::Tables draft = services::loadDraft(db);
    return reportProblems(draft, content::validate(services::schema(), draft));
}

int validateFolder(const std::string& folder) {
    const services::ContentFiles files = services::readContent(folder);
    content::Problems problems = content::validate(services::schema(), files.tables);
    files.locate(problems);
    return reportProblems(files.tables, problems);
}

int listSnapshots(store::Database& db, bool json) {
    const std::vector<store::SnapshotInfo> list = store::listSnapshots(db);
    if (json) {
        Json rows = Json::array();
        for (const store::SnapshotInfo& info : list) {
            rows.push_back({{"version", info.version},
                            {"hash", info.hash},
                            {"message", info.message},
                            {"author", info.author},
                            {"time", info.time},
                            {"source", info.source ? Json(*info.source) : Json()}});
        }
        fmt::print("{}\n", rows.dump(2));
        return kSuccess;
    }
    fmt::print("{:>7}  {:12}  {:16}  {:12}  {}\n", "Version", "Hash", "Published (UTC)", "By", "Message");
    for (const store::SnapshotInfo& info : list) {
        fmt::print("{:>7}  {:.12}  {:.10} {:.5}  {:12}  {}\n", info.version, info.hash, info.time,
                   info.time.substr(info.time.find('T') + 1), printable(info.author),
                   printable(info.message));
    }
    return kSuccess;
}

int publish(store::Database& db, const std::string& message, bool despiteScenarios) {
    const store::SnapshotInfo info = services::publish(db, message, {despiteScenarios});
    fmt::print("Published version {} ({:.12}). New runs use it.\n", info.version, info.hash);
    return kSuccess;
}

int rollBack(store::Database& db, int version) {
    const services::Rollback result = services::rollBack(db, version);
    fmt::print("Published version {} with the content of version {}. New runs use it.\n",
               result.snapshot.version, version);
    printConflicts(result.conflicts);
    return kSuccess;
}

int diffSnapshots(store::Database& db, const std::string& from, const std::string& to) {
    const content::RowChanges changes =
        content::diff(services::loadContent(db, from), services::loadContent(db, to));
    printChanges(changes);
    fmt::print(stderr, "{} changed.\n", counted(std::ssize(changes), "row"));
    return kSuccess;
}

int printPatchNotes(store::Database& db, const std::string& from, const std::string& to) {
    fmt::print("{}", services::patchNotes(services::loadContent(db, from), services::loadContent(db, to)));
    return kSuccess;
}

int backUp(store::Database& db, const std::string& file, bool overwrite) {
    store::refuseOwnFile(db, file);
    if (!overwrite && QFileInfo::exists(QString::fromStdString(file))) {
        fail("{}: there is a file of this name; --overwrite replaces it", file);
    }
    store::backUp(db, file);
    fmt::print(stderr, "Backed up to {}.\n", file);
    return kSuccess;
}

int restore(const std::string& location, const std::string& file) {
    std::unique_ptr<store::Database> db;
    try {
        db = services::openDatabase(location);
    } catch (const Error& error) {
        fail("{}. {}", error.what(),
             store::isPostgres(location) ? "Nothing was restored." : store::kIfDamaged);
    }
    fmt::print(stderr, "Restored. What the database held before is in {}.\n", store::restore(*db, file));
    return kSuccess;
}

} // namespace es::cli
