// The view-model of the list of heroes, and of the one that is selected.
#pragma once

#include "services/worker.hpp"
#include "store/heroes.hpp"
#include "view_list.hpp"
#include "views.hpp"

#include <QColor>

namespace es::game {

class Roster : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the game")
    Q_PROPERTY(es::game::ViewList* heroes READ heroes CONSTANT)
    Q_PROPERTY(es::game::ViewList* history READ history CONSTANT)
    Q_PROPERTY(es::game::OptionView chosen READ chosen NOTIFY changed)
    Q_PROPERTY(QColor colour MEMBER colour_ NOTIFY changed)
    Q_PROPERTY(QString record MEMBER record_ NOTIFY changed)
    Q_PROPERTY(QString tierName MEMBER tierName_ NOTIFY changed)
    Q_PROPERTY(QString tierText MEMBER tierText_ NOTIFY changed)
    Q_PROPERTY(int selected MEMBER selected_ NOTIFY changed)
    Q_PROPERTY(int tier READ tier NOTIFY changed)
    Q_PROPERTY(int hardestTier MEMBER hardestTier_ NOTIFY changed)
    Q_PROPERTY(bool canContinue READ canContinue NOTIFY changed)
    Q_PROPERTY(bool hasTutorial MEMBER hasTutorial_ NOTIFY changed)

public:
    explicit Roster(services::StoreWorker& store) : store_(store) {}

    ViewList* heroes() { return &heroes_; }
    ViewList* history() { return &history_; }
    [[nodiscard]] OptionView chosen() const { return chosen_; }
    [[nodiscard]] int tier() const { return tier_; }
    [[nodiscard]] bool canContinue() const { return !openRunId_.empty(); }
    /// The selected hero's newest run that is not over.
    [[nodiscard]] const std::string& openRunId() const { return openRunId_; }
    [[nodiscard]] bool empty() const { return records_.empty(); }
    [[nodiscard]] const std::string& selectedId() const { return records_.at(selected_).hero.id; }

    /// Selects the first hero.
    void show(std::shared_ptr<const spire::Content> content, std::vector<store::HeroRecord> records);

    /// Also picks that hero's hardest tier.
    Q_INVOKABLE void select(int index);
    Q_INVOKABLE void setTier(int tier);

Q_SIGNALS:
    void changed();
    void failed(const QString& cause);

private:
    services::StoreWorker& store_;
    std::shared_ptr<const spire::Content> content_;
    std::vector<store::HeroRecord> records_;
    std::string openRunId_;
    ViewList heroes_;
    ViewList history_;
    OptionView chosen_;
    QColor colour_;
    QString record_;
    QString tierName_;
    QString tierText_;
    int selected_ = 0;
    int tier_ = 0;
    int hardestTier_ = 0;
    bool hasTutorial_ = false;
};

} // namespace es::game
