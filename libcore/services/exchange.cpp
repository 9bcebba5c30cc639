#include "services/exchange.hpp"

#include "content/exchange.hpp"
#include "content/json_schema.hpp"
#include "content/parse.hpp"
#include "content/sheet.hpp"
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

constexpr const char* kSchemaSuffix = ".schema.json";

bool isSheet(const std::string& path) {
    const QString suffix = QFileInfo(QString::fromStdString(path)).suffix().toLower();
    if (QStringList{"xlsx", "xls", "ods", "numbers"}.contains(suffix)) {
        fail("{}: a spreadsheet's own format is not read or written; use CSV", path);
    }
    return suffix == "csv" || suffix == "tsv";
}

content::Rows rowsFromJson(const content::TableSchema& table, Json list, const content::Problem& place) {
    if (list.is_array() && std::ssize(list) > table.maxRows) {
        content::Problem problem = place;
        problem.message = fmt::format("holds {} rows; the limit is {}", list.size(), table.maxRows);
        throw content::Invalid({problem});
    }
    return content::rowsFromList(content::respelled(*content::list(table.row, 0, 0), std::move(list)), place);
}

void readTable(ContentFiles& files, const QFileInfo& file, const std::string& wantedTable,
               const content::Tables& base) {
    const std::string path = file.filePath().toStdString();
    const bool sheet = isSheet(path);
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
    const content::TableSchema& known = schema().table(table);
    content::Rows rows = sheet ? content::rowsFromSheet(known, text, base.rows(table), place)
                               : rowsFromJson(known, content::parseJson(text, place), place);
    for (auto& [id, row] : rows) {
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

std::string textFor(const std::string& file, const content::TableSchema& table,
                    const content::Tables& tables) {
    const content::Rows& rows = tables.rows(table.name);
    const bool tabs = QString::fromStdString(file).endsWith(".tsv", Qt::CaseInsensitive);
    return isSheet(file) ? forSpreadsheets(content::sheetText(table, rows, tabs ? '\t' : ','))
                         : content::tableText(table, rows);
}

void exportEach(const std::string& folder, const std::string& ending, const auto& textOf) {
    std::map<std::string, std::string> files;
    for (const content::TableSchema& table : schema().tables) {
        const std::string file = fmt::format("{}/{}{}", folder, table.name, ending);
        files[file] = textOf(file, table);
    }
    makeFolder(folder);
    writeFiles(files);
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

ContentFiles readContent(const std::string& path, const std::string& table, const content::Tables& base) {
    ContentFiles files;
    const QFileInfo given(QString::fromStdString(path));
    if (!given.isDir()) {
        readTable(files, given, table, base);
        return files;
    }
    if (!table.empty()) {
        fail("{}: this is a folder, and a single table needs a file", path);
    }
    for (const QFileInfo& file :
         QDir(given.filePath()).entryInfoList({"*.json", "*.csv", "*.tsv"}, QDir::Files)) {
        if (!file.fileName().endsWith(kSchemaSuffix)) {
            readTable(files, file, {}, base);
        }
    }
    if (files.fileOfTable.empty()) {
        fail("{}: the folder holds no <table>.json or <table>.csv file", path);
    }
    return files;
}

content::RowChanges planImport(const content::Tables& draft, const ContentFiles& files, bool replace) {
    const content::Tables imported = withImport(draft, files, replace);
    content::Problems problems = content::validate(schema(), imported);
    files.locate(problems);
    if (!problems.empty()) {
        // A colleague's unfinished row elsewhere in the draft does not stand in the way.
        const content::Problems earlier = content::validate(schema(), draft);
        const std::set known(earlier.begin(), earlier.end());
        std::erase_if(problems, [&](content::Problem problem) {
            const bool changed =
                draft.row(problem.table, problem.row) != imported.row(problem.table, problem.row);
            problem.file.clear();
            return !changed && known.contains(problem);
        });
        if (problems.empty()) {
            // Rows of the wrong shape stop all deeper checks, which the imported rows still need.
            problems = content::validate(
                schema(),
                content::withStandIns(schema(), imported, content::validateShape(schema(), imported)));
            files.locate(problems);
            std::erase_if(problems, [&](const content::Problem& problem) {
                return draft.row(problem.table, problem.row) == imported.row(problem.table, problem.row);
            });
        }
    }
    content::throwIfAny(std::move(problems));
    return content::diff(draft, imported);
}

content::RowChanges importContent(store::Database& db, const std::string& path,
                                  const ImportOptions& options) {
    content::RowChanges changes;
    db.write([&] {
        const content::Tables draft = store::loadDraft(db, schema());
        changes = planImport(draft, readContent(path, options.table, draft), options.replace);
        if (!options.dryRun) {
            store::writeDraft(db, schema(), changes, "import");
        }
    });
    return changes;
}

content::RowChanges importRows(store::Database& db, const content::TableSchema& table, Json rows) {
    ContentFiles given{.fileOfTable = {{table.name, ""}}};
    for (auto& [id, row] :
         rowsFromJson(table, rows.is_array() ? std::move(rows) : Json::array({std::move(rows)}),
                      {.table = table.name})) {
        given.tables.put(table.name, id, std::move(row));
    }
    content::RowChanges changes;
    db.write([&] {
        changes = planImport(store::loadDraft(db, schema()), given, false);
        store::writeDraft(db, schema(), changes, "import");
    });
    return changes;
}

void exportTable(const content::Tables& tables, const std::string& table, const std::string& file) {
    writeFile(file, textFor(file, schema().table(table), tables));
}

void exportContent(const content::Tables& tables, const std::string& folder, const std::string& suffix) {
    exportEach(folder, "." + suffix, [&](const std::string& file, const content::TableSchema& table) {
        return textFor(file, table, tables);
    });
}

void exportSchemas(const std::string& folder) {
    exportEach(folder, kSchemaSuffix, [](const std::string& /*file*/, const content::TableSchema& table) {
        return jsonSchemaOf(table).dump(1) + "\n";
    });
}

} // namespace es::services
