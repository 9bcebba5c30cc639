// The designer's document: the draft as it is on screen, kept in step with the database.
#pragma once

#include "content/diff.hpp"
#include "content/problem.hpp"
#include "services/worker.hpp"
#include "store/snapshots.hpp"

#include <QTimer>
#include <QUndoStack>

namespace es::spire {
struct Content;
}

namespace es::designer {

/// What is known about the draft a moment after each change.
struct Review {
    content::Problems problems;
    content::RowChanges unpublished;
    /// For rules text. Invalid rows are blank in it; null when even that does not compile.
    std::shared_ptr<const spire::Content> compiled;
};

/// Edits show at once and are stored in the background. Others' changes are picked up every second.
class Draft : public QObject {
    Q_OBJECT

public:
    explicit Draft(services::StoreWorker& store);
    ~Draft() override;

    [[nodiscard]] const content::Tables& tables() const { return tables_; }
    [[nodiscard]] const Review& review() const { return review_; }
    /// Oldest first; empty until the first load.
    [[nodiscard]] const std::vector<store::SnapshotInfo>& versions() const { return versions_; }
    QUndoStack& undoStack() { return undoStack_; }

    /// Creates, changes or, with null, deletes a row, as one step that can be undone.
    /// Changes to the same non-empty `field` that follow each other are one step.
    void edit(const std::string& table, const std::string& id, Json row, const std::string& field = {});

    /// Runs `job(database)` once every edit so far is stored. A failure is reported under `title`.
    template <class Job, class Done>
    void withStore(QObject* receiver, const QString& title, Job job, Done done) {
        storeEdit();
        store_.post(receiver, std::move(job), std::move(done),
                    [this, title](const QString& cause) { Q_EMIT failed(title, cause); });
    }

    /// Loads again if the database has changed.
    void sync();

Q_SIGNALS:
    void rowChanged(const std::string& table, const std::string& id);
    void reloaded();
    void reviewed();
    void failed(const QString& title, const QString& cause);

private:
    class EditCommand;
    struct Loaded;
    struct Mirror;

    void apply(const content::RowChange& change);
    void storeEdit();
    void adopt(Loaded loaded);
    void reviewAfter(std::function<void(Mirror&)> change);

    services::StoreWorker& store_;
    content::Tables tables_;
    Review review_;
    std::vector<store::SnapshotInfo> versions_;
    QUndoStack undoStack_;

    /// Keystrokes in one row wait here briefly, to be stored and logged as one change.
    std::optional<content::RowChange> unstored_;
    QTimer storeSoon_;
    QTimer syncTimer_;
    QString syncFailure_;
    bool syncing_ = false;
    bool stale_ = true;
    int edits_ = 0;
    /// The revision that `tables_` stands for; used on the store's thread only.
    std::shared_ptr<std::int64_t> revision_ = std::make_shared<std::int64_t>(-1);
    std::shared_ptr<Mirror> mirror_;
    services::Worker reviewer_;
};

} // namespace es::designer
