#include "draft.hpp"

#include "content/merge.hpp"
#include "content/validate.hpp"
#include "content/values.hpp"
#include "services/modes.hpp"
#include "services/publishing.hpp"
#include "spire/compile/compile.hpp"
#include "store/audit.hpp"
#include "widgets.hpp"

namespace es::designer {

using namespace std::chrono_literals;

struct Draft::Loaded {
    content::Tables draft;
    content::Tables mirror;
    content::Tables published;
    std::vector<store::SnapshotInfo> versions;
};

/// The reviewer's own copy, so that an edit hands over one row and not the whole draft.
struct Draft::Mirror {
    content::Tables draft;
    content::Tables published;
    std::atomic<int> waiting = 0;
};

/// The one undo command. It carries changed fields, so it also applies after a colleague's edit.
class Draft::EditCommand : public QUndoCommand {
public:
    EditCommand(Draft& draft, content::RowChange change, std::string field)
        : draft_(draft), change_(std::move(change)), field_(std::move(field)) {
        const QString kept = change_.before.is_null() ? tr("adding %1") : tr("editing %1");
        setText((change_.after.is_null() ? tr("deleting %1") : kept).arg(qt(change_.id)));
    }

    void redo() override { draft_.apply(change_); }
    void undo() override { draft_.apply({change_.table, change_.id, change_.after, change_.before}); }
    [[nodiscard]] int id() const override { return field_.empty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = dynamic_cast<const EditCommand&>(*other);
        if (next.field_ != field_ || next.change_.before != change_.after ||
            next.change_.table != change_.table) {
            return false;
        }
        change_.after = next.change_.after;
        setObsolete(change_.after == change_.before);
        return true;
    }

private:
    Draft& draft_;
    content::RowChange change_;
    std::string field_;
};

Draft::Draft(services::StoreWorker& store) : store_(store), mirror_(std::make_shared<Mirror>()) {
    storeSoon_.setSingleShot(true);
    storeSoon_.setInterval(300ms);
    connect(&storeSoon_, &QTimer::timeout, this, &Draft::storeEdit);
    connect(&syncTimer_, &QTimer::timeout, this, &Draft::sync);
    syncTimer_.start(1s);
    sync();
}

Draft::~Draft() {
    storeEdit();
}

void Draft::edit(const std::string& table, const std::string& id, Json row, const std::string& field) {
    if (const Json& before = tables_.row(table, id); before != row) {
        undoStack_.push(new EditCommand(*this, {table, id, before, std::move(row)}, field));
    }
}

void Draft::apply(const content::RowChange& change) {
    const Json current = tables_.row(change.table, change.id);
    content::Problems conflicts;
    const Json row = content::rebaseRow(change, current, conflicts);
    if (!conflicts.empty()) {
        Q_EMIT failed(tr("This row has changed since, so the step was left out"),
                      content::Invalid(conflicts).what());
        return;
    }
    if (unstored_ && (unstored_->table != change.table || unstored_->id != change.id)) {
        storeEdit();
    }
    unstored_ = {change.table, change.id, unstored_ ? unstored_->before : current, row};
    storeSoon_.start();
    ++edits_;
    tables_.put(change.table, change.id, row);
    reviewAfter(
        [table = change.table, id = change.id, row](Mirror& mirror) { mirror.draft.put(table, id, row); });
    Q_EMIT rowChanged(change.table, change.id);
}

void Draft::storeEdit() {
    if (!unstored_) {
        return;
    }
    const auto job = [change = *std::exchange(unstored_, std::nullopt),
                      revision = revision_](store::Database& db) {
        std::int64_t known = std::exchange(*revision, -1);
        db.write([&] {
            const bool inStep = store::contentRevision(db) == known;
            known = services::editRow(db, change) && inStep ? store::contentRevision(db) : -1;
        });
        return *revision = known;
    };
    store_.post(
        this, job, [](std::int64_t /*revision*/) {},
        [this](const QString& cause) { Q_EMIT failed(tr("Your edit was not saved"), cause); });
}

void Draft::sync() {
    if (syncing_ || unstored_) {
        return;
    }
    syncing_ = true;
    const auto job = [revision = revision_, stale = stale_](store::Database& db) {
        std::optional<Loaded> loaded;
        db.read([&] {
            const std::int64_t now = store::contentRevision(db);
            if (std::exchange(*revision, now) != now || stale) {
                const content::Tables draft = services::loadDraft(db);
                loaded = {draft, draft, services::loadContent(db, {}), store::listSnapshots(db)};
            }
        });
        return loaded;
    };
    const auto done = [this, edits = edits_](std::optional<Loaded> loaded) {
        syncing_ = false;
        // What was loaded lacks the edits made meanwhile, so it must be loaded once more.
        stale_ = loaded && edits != edits_;
        if (loaded && !stale_) {
            adopt(std::move(*loaded));
        }
    };
    store_.post(this, job, done, [this](const QString& cause) {
        syncing_ = stale_ = false;
        // This is tried every second, and one box for a lasting fault is enough.
        if (std::exchange(syncFailure_, cause) != cause) {
            Q_EMIT failed(tr("The content cannot be loaded"), cause);
        }
    });
}

void Draft::adopt(Loaded loaded) {
    tables_ = std::move(loaded.draft);
    versions_ = std::move(loaded.versions);
    reviewAfter([fresh = std::make_shared<Loaded>(std::move(loaded))](Mirror& mirror) {
        mirror.draft = std::move(fresh->mirror);
        mirror.published = std::move(fresh->published);
    });
    Q_EMIT reloaded();
}

void Draft::reviewAfter(std::function<void(Mirror&)> change) {
    ++mirror_->waiting;
    const auto job = [mirror = mirror_, change = std::move(change)]() -> std::optional<Review> {
        change(*mirror);
        if (--mirror->waiting > 0) {
            return std::nullopt; // A later change makes this review pointless.
        }
        Review review{content::validate(services::schema(), mirror->draft),
                      content::diff(mirror->published, mirror->draft)};
        if (review.problems.empty()) {
            review.compiled = spire::compile(mirror->draft);
        } else if (const content::Tables patched =
                       content::withStandIns(services::schema(), mirror->draft, review.problems);
                   content::validate(services::schema(), patched).empty()) {
            review.compiled = spire::compile(patched);
        }
        return review;
    };
    const auto done = [this](std::optional<Review> review) {
        if (review) {
            review_ = std::move(*review);
            Q_EMIT reviewed();
        }
    };
    reviewer_.post(this, job, done,
                   [this](const QString& cause) { Q_EMIT failed(tr("The draft cannot be checked"), cause); });
}

} // namespace es::designer
