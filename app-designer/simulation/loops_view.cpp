// Lists the loops that were found, to open their rows or to play them.
#include "simulation/study_view.hpp"

#include "base/text.hpp"
#include "widgets.hpp"

#include <QBoxLayout>
#include <QPushButton>
#include <QTreeWidget>

namespace es::designer {
namespace {

class LoopsView : public StudyView {
public:
    explicit LoopsView(Desk& shared)
        : StudyView(shared, services::StudyKind::Loops, tr("Loops"),
                    tr("Looks for endless turns and cut chains: in every card and relic, every pair, and as "
                       "many random sets as there are runs.")) {
        list_->setRootIsDecorated(true);
        play_->setEnabled(false);
        setLayout(down({list_, holding(across({nullptr, play_}))}));
        connect(list_, &QTreeWidget::currentItemChanged, this,
                [this](const QTreeWidgetItem* item) { play_->setEnabled(item != nullptr); });
        connect(list_, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
            if (const QStringList row = item->data(0, Qt::UserRole).toStringList(); !row.isEmpty()) {
                desk.open({row[0].toStdString(), row[1].toStdString()});
            }
        });
        connect(play_, &QPushButton::clicked, this, [this] {
            QTreeWidgetItem* item = list_->currentItem();
            desk.game.playtest(loops_.at(
                list_->indexOfTopLevelItem(item->parent() != nullptr ? item->parent() : item), "scenario"));
        });
    }

    void present(const services::Study& study) override {
        list_->clear();
        loops_ = study.tables.at("loops");
        for (std::size_t loop = 0; loop < std::min(loops_.rows.size(), kMostLines); ++loop) {
            auto* item = new QTreeWidgetItem(list_, {textOf(loops_.at(loop, "kind"))});
            const Json& deck = loops_.at(loop, "scenario")["player"]["deck"];
            for (const std::string& id : split(loops_.at(loop, "rows").get<std::string>(), " ")) {
                const std::string table = std::ranges::contains(deck, Json(id)) ? "cards" : "relics";
                auto* part = new QTreeWidgetItem(
                    item, {desk.nameOf(table, id), qt(desk.draft.review().textOf({table, id}))});
                part->setData(0, Qt::UserRole, QStringList{qt(table), qt(id)});
            }
        }
        list_->expandAll();
        fitColumns(list_);
    }

private:
    services::Table loops_;
    QTreeWidget* list_ = listWidget({tr("Loop"), tr("What it does")}, "loops");
    QPushButton* play_ = button(tr("Playtest this loop"), "playLoop");
};

} // namespace

StudyView* loopsView(Desk& desk) {
    return new LoopsView(desk);
}

} // namespace es::designer
