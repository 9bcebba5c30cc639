#include "services/editing.hpp"

#include "base/text.hpp"
#include "content/captions.hpp"
#include "content/merge.hpp"
#include "content/validate.hpp"
#include "services/modes.hpp"
#include "spire/effects/verb.hpp"
#include "store/audit.hpp"
#include "store/backup.hpp"
#include "store/database.hpp"
#include "store/draft.hpp"

namespace es::services {
namespace {

/// Beyond this, one pass over the tables is quicker.
constexpr std::size_t kMostSingleRows = 2'000;

/// The verbs that act on this row without a parameter that names it.
std::vector<std::string> verbsOn(const content::RowKey& row) {
    std::vector<std::string> ids;
    for (const spire::Verb& verb : spire::verbs()) {
        if (row.first == "statuses" && verb.status == row.second) {
            ids.emplace_back(verb.id);
        }
    }
    return ids;
}

void addImplied(std::vector<content::Usage>& usages, const content::Tables& tables,
                const content::RowKey& row) {
    for (const std::string& verb : verbsOn(row)) {
        std::ranges::copy(content::findChoices(schema(), tables, "effectId")[verb],
                          std::back_inserter(usages));
    }
}

} // namespace

void editRows(store::Database& db, const content::RowChanges& edits, const EditOptions& options) {
    db.write([&] {
        content::Problems conflicts;
        content::RowChanges changes;
        for (const content::RowChange& edit : edits) {
            Json current = store::loadDraftRow(db, schema().table(edit.table), edit.id);
            if (Json merged = content::rebaseRow(edit, current, conflicts); merged != current) {
                changes.push_back({edit.table, edit.id, std::move(current), std::move(merged)});
            }
        }
        if (!conflicts.empty() && !options.overrules) {
            throw Conflict(std::move(conflicts));
        }
        store::writeDraft(db, schema(), changes, options.action, options.continues);
    });
}

News newsSince(store::Database& db, std::optional<std::int64_t> revision, std::set<content::RowKey> also) {
    News news;
    db.read([&] {
        news.revision = store::contentRevision(db);
        bool anew = !revision;
        for (const store::AuditEntry& entry : store::auditSince(db, revision.value_or(news.revision))) {
            anew = anew || entry.action == store::kRestore;
            news.published = news.published || entry.table.empty();
            if (schema().find(entry.table) != nullptr) {
                also.emplace(entry.table, entry.row);
            }
        }
        news.published = news.published || anew;
        if (anew || also.size() > kMostSingleRows) {
            news.draft = store::loadDraft(db, schema());
            return;
        }
        for (const content::RowKey& row : also) {
            news.rows.emplace_back(row, store::loadDraftRow(db, schema().table(row.first), row.second));
        }
    });
    return news;
}

std::vector<content::Usage> usagesOf(const content::Tables& tables, const content::RowKey& row) {
    std::vector<content::Usage> usages = content::findUsages(schema(), tables, row.first, {row.second});
    addImplied(usages, tables, row);
    return usages;
}

void requireFreeId(const content::Tables& tables, const std::string& table, const std::string& id) {
    const content::Problems problems =
        content::validateValue(schema(), tables, *schema().table(table).row->field("id")->type, id, {});
    if (!problems.empty()) {
        throw Error(problems.front().message);
    }
    if (!tables.row(table, id).is_null()) {
        fail("This table already has a row with that id.");
    }
}

content::RowChanges renameRow(const content::Tables& tables, const content::RowKey& row,
                              const std::string& id, bool published) {
    if (const std::vector<std::string> verbs = verbsOn(row); !verbs.empty()) {
        fail("The effect {} knows this status by its id. Change its name instead.",
             content::captionOf(verbs.front()));
    }
    if (published && (row.first == "classes" || row.first == "factions")) {
        fail("Players' heroes know a published class or faction by its id. Change its name instead.");
    }
    requireFreeId(tables, row.first, id);
    return content::renamed(schema(), tables, row, id);
}

content::RowChanges deleteRows(const content::Tables& tables, const std::string& table,
                               const std::vector<std::string>& ids) {
    std::vector<content::Usage> usages =
        content::findUsages(schema(), tables, table, {ids.begin(), ids.end()});
    content::RowChanges changes;
    for (const std::string& id : ids) {
        addImplied(usages, tables, {table, id});
        changes.push_back({table, id, tables.row(table, id), nullptr});
    }
    std::vector<std::string> lines;
    lines.reserve(usages.size());
    for (const content::Usage& usage : usages) {
        lines.push_back(fmt::format("{}: {}, {}", schema().table(usage.table).title,
                                    content::nameOf(tables.row(usage.table, usage.row), usage.row),
                                    content::placeCaption(usage.field)));
    }
    if (!lines.empty()) {
        throw Error(join(lines, "\n"));
    }
    return changes;
}

void requireShape(const content::Tables& tables, const content::RowChanges& changes) {
    content::Problems problems;
    for (const content::RowChange& change : changes) {
        const auto problemsOf = [&](const Json& row) {
            return row.is_null() ? content::Problems()
                                 : content::validateValue(schema(), tables, *schema().table(change.table).row,
                                                          row, {.table = change.table, .row = change.id});
        };
        const content::Problems known = problemsOf(change.before);
        std::ranges::copy_if(
            problemsOf(change.after), std::back_inserter(problems),
            [&](const content::Problem& problem) { return !std::ranges::contains(known, problem); });
    }
    content::throwIfAny(std::move(problems));
}

} // namespace es::services
