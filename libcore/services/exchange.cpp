#include "services/exchange.hpp"

#include "content/exchange.hpp"
#include "content/parse.hpp"
#include "content/validate.hpp"
#include "content/values.hpp"
#include "services/files.hpp"
#include "services/modes.hpp"
#include "store/database.hpp"
#include "store/draft.hpp"

#include <QDir>

#include <set>

namespace es::services {
namespace {

void requireJson(const std::string& path) {
    if (QString::fromStdString(path).endsWith(".csv", Qt::CaseInsensitive)) {
        fail("{}: this release exchanges tables as JSON only", path);
    }
}

void readTable(ContentFiles& files, const QFileInfo& file, const std::string& wantedTable) {
    const std::string path = file.filePath().toStdString();
    requireJson(path);
    const std::string text = readFile(path);
    std::string table;
    try {
        table =
            schema().table(wantedTable.empty() ? file.completeBaseName().toStdString() : wantedTable).name;
    } catch (const Error& error) {
        fail("{}: {}", path, error.what());
    }
    if (const auto [earlier, added] = files.fileOfTable.try_emplace(table, path); !added) {
        fail("{}: {} holds the table {} too", path, earlier->second, table);
    }
    const content::Problem place{.file = path, .table = table};
    Json list =
        content::respelled(*content::list(schema().table(table).row, 0, 0), content::parseJson(text, place));
    for (auto& [id, row] : content::rowsFromList(std::move(list), place)) {
        files.tables.put(table, id, std::move(row));
    }
}

content::Tables withImport(content::Tables draft, const ContentFiles& files, bool replace) {
    for (const auto& [table, file] : files.fileOfTable) {
        while (replace && !draft.rows(table).empty()) {
            draft.put(table, std::string(draft.rows(table).begin()->first), nullptr);
        }
        for (const auto& [id, row] : files.tables.rows(table)) {
            draft.put(table, id, row);
        }
    }
    return draft;
}

} // namespace

void ContentFiles::locate(content::Problems& problems) const {
    for (content::Problem& problem : problems) {
        const bool ours = problem.row.empty() || !tables.row(problem.table, problem.row).is_null();
        if (ours && fileOfTable.contains(problem.table)) {
            problem.file = fileOfTable.at(problem.table);
        }
    }
}

ContentFiles readContent(const std::string& path, const std::string& table) {
    ContentFiles files;
    const QFileInfo given(QString::fromStdString(path));
    if (!given.isDir()) {
        readTable(files, given, table);
        return files;
    }
    if (!table.empty()) {
        fail("{}: this is a folder, and a single table needs a file", path);
    }
    for (const QFileInfo& file : QDir(given.filePath()).entryInfoList({"*.json"}, QDir::Files)) {
        readTable(files, file, {});
    }
    if (files.fileOfTable.empty()) {
        fail("{}: the folder holds no <table>.json file", path);
    }
    return files;
}

content::RowChanges importContent(store::Database& db, const ContentFiles& files, ImportOptions options) {
    content::RowChanges changes;
    db.write([&] {
        const content::Tables draft = store::loadDraft(db, schema());
        const content::Tables imported = withImport(draft, files, options.replace);
        content::Problems problems = content::validate(schema(), imported);
        files.locate(problems);
        if (!problems.empty()) {
            // A colleague's unfinished row elsewhere in the draft does not stand in the way.
            const content::Problems earlier = content::validate(schema(), draft);
            const std::set known(earlier.begin(), earlier.end());
            std::erase_if(problems, [&](const content::Problem& problem) { return known.contains(problem); });
            if (problems.empty()) {
                // Rows of the wrong shape stop all deeper checks, which the imported rows still need.
                problems = content::validate(
                    schema(),
                    content::withStandIns(schema(), imported, content::validateShape(schema(), imported)));
                files.locate(problems);
                std::erase_if(problems, [](const content::Problem& problem) { return problem.file.empty(); });
            }
        }
        content::throwIfAny(std::move(problems));
        changes = content::diff(draft, imported);
        if (!options.dryRun) {
            store::writeDraft(db, schema(), changes, "import");
        }
    });
    return changes;
}

void exportContent(const content::Tables& tables, const std::string& path, const std::string& table) {
    const auto write = [&](const content::TableSchema& each, const std::string& file) {
        writeFile(file, content::tableText(each, tables.rows(each.name)));
    };
    if (!table.empty()) {
        requireJson(path);
        write(schema().table(table), path);
        return;
    }
    makeFolder(path);
    for (const content::TableSchema& each : schema().tables) {
        write(each, fmt::format("{}/{}.json", path, each.name));
    }
}

} // namespace es::services
