#include "draft.hpp"

#include "content/merge.hpp"
#include "prompts.hpp"
#include "services/publishing.hpp"
#include "widgets.hpp"

namespace es::designer {

struct Draft::Loaded {
    services::News news;
    std::optional<content::Tables> draftAgain; ///< For the reviewer.
    std::optional<content::Tables> published;
    std::vector<store::SnapshotInfo> versions;
};

/// The one undo command. It carries changed fields, so it also applies after a colleague's edit.
class Draft::EditCommand : public QUndoCommand {
public:
    EditCommand(Draft& draft, content::RowChanges changes, const QString& text, std::string action,
                std::string field)
        // A menu reads one ampersand as the mark of a key.
        : QUndoCommand(QString(text).replace('&', "&&")), draft_(draft), changes_(std::move(changes)),
          action_(std::move(action)), field_(std::move(field)) {}

    void redo() override {
        if (std::exchange(made_, true)) {
            step(changes_, "redo");
            return;
        }
        const QUndoStack& stack = draft_.undoStack_;
        const auto* last = dynamic_cast<const EditCommand*>(stack.command(stack.index() - 1));
        draft_.apply(changes_, {action_, last != nullptr && last->leadsTo(*this)});
    }

    void undo() override {
        content::RowChanges back = changes_;
        for (content::RowChange& change : back) {
            std::swap(change.before, change.after);
        }
        step(back, "undo");
    }

    [[nodiscard]] int id() const override { return field_.empty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = dynamic_cast<const EditCommand&>(*other);
        if (!leadsTo(next)) {
            return false;
        }
        changes_.front().after = next.changes_.front().after;
        setObsolete(changes_.front().after == changes_.front().before);
        return true;
    }

private:
    [[nodiscard]] bool leadsTo(const EditCommand& next) const {
        return !field_.empty() && next.field_ == field_ &&
               next.changes_.front().table == changes_.front().table &&
               next.changes_.front().before == changes_.front().after;
    }

    void step(const content::RowChanges& changes, const char* action) {
        draft_.apply(changes, {action});
        std::vector<content::RowKey> kept;
        for (const content::RowChange& change : changes) {
            if (!change.after.is_null()) {
                kept.emplace_back(change.table, change.id);
            }
        }
        Q_EMIT draft_.stepped(kept);
    }

    Draft& draft_;
    content::RowChanges changes_;
    std::string action_;
    std::string field_;
    bool made_ = false;
};

Draft::Draft(services::StoreWorker& store) : store_(store) {
    connect(&reviewer_, &Reviewer::reviewed, this, &Draft::reviewed);
    connect(&reviewer_, &Reviewer::failed, this,
            [this](const QString& cause) { Q_EMIT failed(tr("The draft cannot be checked"), cause); });
    connect(&syncTimer_, &QTimer::timeout, this, &Draft::sync);
    syncTimer_.start(std::chrono::seconds(1));
    sync();
}

std::optional<std::int64_t> Draft::reviewedRevision() const {
    return ownEditsSynced_ && reviewer_.current() ? revision_ : std::nullopt;
}

const content::RowChange* Draft::unpublished(const content::RowKey& row) const {
    const content::RowChanges& changes = review().unpublished;
    const auto found = std::ranges::find_if(changes, [&](const content::RowChange& change) {
        return change.id == row.second && change.table == row.first;
    });
    return found == changes.end() ? nullptr : &*found;
}

QString Draft::obstacle() const {
    if (away_) {
        return tr("The database cannot be reached. You can edit again as soon as it is back.");
    }
    return mayWrite() ? QString()
                      : tr("Your login can only read. You can look, simulate and analyse, but not edit.");
}

bool Draft::refuses(const content::RowKey& row) {
    if (obstacle().isEmpty()) {
        return false;
    }
    // Later, since the form is in the middle of its signal.
    QTimer::singleShot(0, this, [this, row] { Q_EMIT rowsChanged({row}); });
    Q_EMIT editRefused();
    return true;
}

void Draft::edit(content::RowChanges changes, const QString& text, const std::string& action) {
    std::erase_if(changes, [](const content::RowChange& change) { return change.before == change.after; });
    if (!changes.empty() && !refuses({changes.front().table, changes.front().id})) {
        undoStack_.push(new EditCommand(*this, std::move(changes), text, action, {}));
    }
}

void Draft::edit(const content::RowKey& row, Json value, const std::string& field) {
    if (const Json& before = tables_.row(row.first, row.second); before != value && !refuses(row)) {
        const QString text = tr("editing %1").arg(qt(row.second));
        undoStack_.push(
            new EditCommand(*this, {{row.first, row.second, before, std::move(value)}}, text, "edit", field));
    }
}

void Draft::settleConflict(bool keepMine) {
    for (const content::RowChanges& changes : std::exchange(rejected_, {})) {
        if (keepMine) {
            // What is on screen may not have caught up with the colleague yet, so the store does the merging.
            store(changes, {.overrules = true});
        }
    }
}

void Draft::apply(const content::RowChanges& changes, const services::EditOptions& options) {
    content::RowChanges made;
    content::Problems conflicts;
    for (const content::RowChange& change : changes) {
        const Json& current = tables_.row(change.table, change.id);
        made.push_back({change.table, change.id, current, content::rebaseRow(change, current, conflicts)});
    }
    if (!conflicts.empty()) {
        Q_EMIT failed(tr("These rows have changed since, so the step was left out"), problemLines(conflicts));
        return;
    }
    RowStates states;
    std::vector<content::RowKey> keys;
    for (const content::RowChange& change : made) {
        tables_.put(change.table, change.id, change.after);
        keys.emplace_back(change.table, change.id);
        states.emplace_back(keys.back(), change.after);
    }
    store(std::move(made), options);
    reviewer_.update(std::move(states));
    Q_EMIT rowsChanged(keys);
}

void Draft::store(content::RowChanges changes, const services::EditOptions& options) {
    for (const content::RowChange& change : changes) {
        unsynced_.emplace(change.table, change.id);
    }
    ownEditsSynced_ = false;
    const auto shared = std::make_shared<const content::RowChanges>(std::move(changes));
    const auto job = [shared, options](store::Database& db) {
        try {
            services::editRows(db, *shared, options);
            return content::Problems();
        } catch (const services::Conflict& conflict) {
            return conflict.problems();
        }
    };
    withStore(this, tr("Your edit was not saved"), job, [this, shared](const content::Problems& conflicts) {
        if (!conflicts.empty()) {
            rejected_.push_back(*shared);
        }
        if (!conflicts.empty() && rejected_.size() == 1) {
            Q_EMIT conflicted(conflicts);
        }
        sync();
    });
}

void Draft::sync() {
    if (std::exchange(syncing_, true)) {
        return;
    }
    // Rows whose edit was refused are in no log, so all edited rows are read again.
    const auto asked = std::make_shared<const std::set<content::RowKey>>(std::exchange(unsynced_, {}));
    const auto job = [since = revision_, asked](store::Database& db) {
        auto loaded = std::make_shared<Loaded>();
        try {
            db.read([&] {
                loaded->news = services::newsSince(db, since, *asked);
                loaded->draftAgain = loaded->news.draft;
                if (loaded->news.published) {
                    loaded->published = services::loadContent(db, {});
                    loaded->versions = store::listSnapshots(db);
                }
            });
        } catch (const Unavailable&) {
            loaded.reset();
        }
        return loaded;
    };
    store_.post(
        this, job,
        [this, asked](const std::shared_ptr<Loaded>& loaded) {
            if (std::exchange(away_, !loaded) != !loaded) {
                Q_EMIT obstacleChanged();
            }
            if (loaded) {
                adopt(*loaded);
            } else {
                syncing_ = false;
                unsynced_.insert(asked->begin(), asked->end());
            }
        },
        [this, asked](const QString& cause) {
            syncing_ = false;
            unsynced_.insert(asked->begin(), asked->end());
            // This is tried every second, and one box for a lasting fault is enough.
            if (std::exchange(syncFailure_, cause) != cause) {
                Q_EMIT failed(tr("The content cannot be loaded"), cause);
            }
        });
}

void Draft::adopt(Loaded& loaded) {
    syncing_ = false;
    syncFailure_.clear();
    revision_ = loaded.news.revision;
    ownEditsSynced_ = unsynced_.empty();
    RowStates states;
    if (loaded.news.draft) {
        for (const content::RowKey& key : unsynced_) {
            states.emplace_back(key, tables_.row(key.first, key.second));
        }
        tables_ = std::move(*loaded.news.draft);
    }
    for (auto& [key, row] : loaded.news.rows) {
        if (!unsynced_.contains(key) && row != tables_.row(key.first, key.second)) {
            states.emplace_back(key, std::move(row));
        }
    }
    std::vector<content::RowKey> keys;
    for (const auto& [key, row] : states) {
        tables_.put(key.first, key.second, row);
        keys.push_back(key);
    }
    if (!keys.empty() || loaded.draftAgain || loaded.published) {
        reviewer_.update(std::move(states), std::move(loaded.draftAgain), std::move(loaded.published));
    }
    if (loaded.news.published) {
        versions_ = std::move(loaded.versions);
        Q_EMIT versionsChanged();
    }
    if (loaded.news.draft) {
        Q_EMIT reloaded();
    } else if (!keys.empty()) {
        Q_EMIT rowsChanged(keys);
    }
    Q_EMIT synced();
    if (!ownEditsSynced_) {
        sync();
    }
}

} // namespace es::designer
