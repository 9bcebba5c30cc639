// The view-model of all finished runs, a page at a time.
#pragma once

#include "lobby/errands.hpp"
#include "lobby/run_view.hpp"
#include "view_list.hpp"

namespace es::game {

class History : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the game")
    Q_PROPERTY(es::game::ViewList* runs READ runs CONSTANT)
    Q_PROPERTY(int page READ page NOTIFY changed)
    Q_PROPERTY(int pages MEMBER pages_ NOTIFY changed)

public:
    explicit History(Errands& errands) : errands_(errands) {}

    ViewList* runs() { return &runs_; }
    [[nodiscard]] int page() const { return page_; }
    void setContent(std::shared_ptr<const spire::Content> content) { content_ = std::move(content); }

    Q_INVOKABLE void turnTo(int page);
    /// Writes the run's replay into `replays` beside the database, and says where.
    Q_INVOKABLE void exportReplay(const QString& runId);

Q_SIGNALS:
    void changed();

private:
    Errands& errands_;
    std::shared_ptr<const spire::Content> content_;
    ViewList runs_;
    int page_ = 0;
    int pages_ = 1;
};

} // namespace es::game
