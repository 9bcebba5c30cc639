// The designer's document: the draft as it is on screen, kept in step with the database.
#pragma once

#include "reviewer.hpp"
#include "services/editing.hpp"
#include "store/snapshots.hpp"

#include <QTimer>
#include <QUndoStack>

namespace es::designer {

/// An edit shows at once, and is stored at once in the background. Others' changes are picked up every
/// second.
class Draft : public QObject {
    Q_OBJECT

public:
    explicit Draft(services::StoreWorker& store);

    [[nodiscard]] const content::Tables& tables() const { return tables_; }
    /// It trails the last edit by a moment.
    [[nodiscard]] const services::Review& review() const { return reviewer_.review(); }
    [[nodiscard]] const Reviewer& reviewer() const { return reviewer_; }
    /// Oldest first; empty until the first load.
    [[nodiscard]] const std::vector<store::SnapshotInfo>& versions() const { return versions_; }
    /// The database's revision, while the review is of exactly that.
    [[nodiscard]] std::optional<std::int64_t> reviewedRevision() const;
    /// How a row differs from the newest version; null if it does not.
    [[nodiscard]] const content::RowChange* unpublished(const content::RowKey& row) const;
    [[nodiscard]] const std::string& location() const { return store_.location(); }
    [[nodiscard]] bool mayWrite() const { return store_.mayWrite(); }
    /// An edit may still be on its way to the database.
    [[nodiscard]] bool storing() const { return !ownEditsSynced_; }
    /// Why no edit is taken now; empty if they are.
    [[nodiscard]] QString obstacle() const;
    QUndoStack& undoStack() { return undoStack_; }

    /// Makes the changes as one step that can be undone. `text` follows "Undo", and the log says `action`.
    void edit(content::RowChanges changes, const QString& text, const std::string& action = "edit");
    /// Replaces one row. Changes to the same non-empty `field` that follow each other are one step.
    void edit(const content::RowKey& row, Json value, const std::string& field = {});
    /// After `conflicted`: stores this designer's values after all, or drops them.
    void settleConflict(bool keepMine);

    /// Runs `job(database)` once every edit so far is stored. A failure is reported under `title`.
    template <class Job, class Done>
    void withStore(QObject* receiver, const QString& title, Job job, Done done) {
        store_.post(receiver, std::move(job), std::move(done),
                    [this, title](const QString& cause) { Q_EMIT failed(title, cause); });
    }

    /// Picks up what has changed in the database.
    void sync();

Q_SIGNALS:
    void rowsChanged(const std::vector<es::content::RowKey>& rows);
    /// Any row may have changed.
    void reloaded();
    void versionsChanged();
    void reviewed();
    void synced();
    void obstacleChanged();
    void editRefused();
    /// An undo or a redo has changed or brought back these rows.
    void stepped(const std::vector<es::content::RowKey>& rows);
    /// A colleague has stored another value in the same field first.
    void conflicted(const es::content::Problems& conflicts);
    void failed(const QString& title, const QString& cause);

private:
    class EditCommand;
    struct Loaded;

    void apply(const content::RowChanges& changes, const services::EditOptions& options);
    void store(content::RowChanges changes, const services::EditOptions& options);
    void adopt(Loaded& loaded);
    /// True, after putting the row back on screen, if there is an obstacle.
    bool refuses(const content::RowKey& row);

    services::StoreWorker& store_;
    content::Tables tables_;
    std::vector<store::SnapshotInfo> versions_;
    QUndoStack undoStack_;
    std::vector<content::RowChanges> rejected_;

    QTimer syncTimer_;
    QString syncFailure_;
    std::optional<std::int64_t> revision_;
    bool syncing_ = false;
    bool away_ = false;
    /// Edited since the last sync set out, which therefore does not know their state.
    std::set<content::RowKey> unsynced_;
    bool ownEditsSynced_ = true;
    Reviewer reviewer_;
};

} // namespace es::designer
