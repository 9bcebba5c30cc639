// The view-model of the list of heroes, and of the one that is selected.
#pragma once

#include "lobby/errands.hpp"
#include "lobby/run_view.hpp"
#include "view_list.hpp"

namespace es::game {

struct HeroView {
    Q_GADGET
    QML_VALUE_TYPE(heroView)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString record MEMBER record CONSTANT)
    Q_PROPERTY(QString portrait MEMBER portrait CONSTANT)
    Q_PROPERTY(es::game::FigureView figure MEMBER figure CONSTANT)
    Q_PROPERTY(es::game::RunView save MEMBER save CONSTANT)

public:
    QString name;
    QString title;
    QString record;
    QString portrait;
    FigureView figure;
    RunView save; ///< The newest run that is not over.

    bool operator==(const HeroView&) const = default;
};

class Roster : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the game")
    Q_PROPERTY(es::game::ViewList* heroes READ heroes CONSTANT)
    Q_PROPERTY(es::game::ViewList* runs READ runs CONSTANT)
    Q_PROPERTY(es::game::HeroView chosen MEMBER chosen_ NOTIFY changed)
    Q_PROPERTY(QString tierName MEMBER tierName_ NOTIFY changed)
    Q_PROPERTY(QString tierText MEMBER tierText_ NOTIFY changed)
    Q_PROPERTY(int selected MEMBER selected_ NOTIFY changed)
    Q_PROPERTY(int tier READ tier NOTIFY changed)
    Q_PROPERTY(int hardestTier MEMBER hardestTier_ NOTIFY changed)
    Q_PROPERTY(bool hasTutorial MEMBER hasTutorial_ NOTIFY changed)

public:
    explicit Roster(services::StoreWorker& store) : store_(store) {}

    ViewList* heroes() { return &heroes_; }
    /// The selected hero's open runs, and then the latest finished ones.
    ViewList* runs() { return &runs_; }
    [[nodiscard]] int tier() const { return tier_; }
    [[nodiscard]] bool empty() const { return records_.empty(); }
    [[nodiscard]] const std::string& selectedId() const { return records_.at(selected_).hero.id; }

    /// Selects the hero with the id `wanted`, or else the first. `saves` are all open runs, newest first.
    void show(std::shared_ptr<const spire::Content> content, std::vector<store::HeroRecord> records,
              const std::vector<store::SavedRun>& saves, const std::string& wanted);

    /// Also picks that hero's hardest tier.
    Q_INVOKABLE void select(int index);
    Q_INVOKABLE void setTier(int tier);

Q_SIGNALS:
    void changed();
    void notice(const QString& text);

private:
    services::StoreWorker& store_;
    std::shared_ptr<const spire::Content> content_;
    std::vector<store::HeroRecord> records_;
    QList<HeroView> views_;
    ViewList heroes_;
    ViewList runs_;
    HeroView chosen_;
    QString tierName_;
    QString tierText_;
    int selected_ = 0;
    int tier_ = 0;
    int hardestTier_ = 0;
    bool hasTutorial_ = false;
};

} // namespace es::game
