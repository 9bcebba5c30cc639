#include "previews/preview_panel.hpp"

#include "base/text.hpp"
#include "previews/map_preview.hpp"
#include "previews/move_graph.hpp"
#include "services/abyss/descent_looks.hpp"
#include "services/galaxy/match_looks.hpp"
#include "services/looks.hpp"
#include "services/mode.hpp"
#include "spire/text/rules_text.hpp"
#include "widgets.hpp"

#include <QBoxLayout>
#include <QLabel>

namespace es::designer {

PreviewPanel::PreviewPanel(Desk& desk)
    : desk_(desk), picture_(new QLabel), rules_(plainLabel({}, kAccent)), ending_(plainLabel()),
      moves_(new MoveGraph), map_(new MapPreview) {
    picture_->setObjectName("preview");
    picture_->setAlignment(Qt::AlignHCenter);
    rules_->setObjectName("rules");
    ending_->setObjectName("ending");
    QWidget* page = holding(down({picture_, rules_, ending_, moves_, map_, nullptr}));
    page->layout()->setContentsMargins(6, 6, 6, 6);
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    connect(&desk.draft, &Draft::reviewed, this, &PreviewPanel::refresh);
    connect(moves_, &MoveGraph::moveClicked, this,
            [this](std::size_t move) { desk_.open(row_, content::fieldPath("intentPattern", move)); });
}

void PreviewPanel::showRow(const content::RowKey& row) {
    if (std::exchange(row_, row) != row) {
        refresh();
    }
}

void PreviewPanel::refresh() {
    const services::Review& review = desk_.draft.review();
    const auto& [table, id] = row_;
    // An invalid row is blank in the compiled content, and has no text.
    const spire::Content* content = review.texts.contains(row_) ? review.shown.playable.get() : nullptr;
    const auto enemy =
        content != nullptr && table == "enemies" ? spire::findRow(content->enemies, id) : std::nullopt;
    rules_->setText(qt(enemy ? spire::handlerText(*content, content->enemies[*enemy].handler, 1, true)
                             : review.textOf(row_)));
    if (const Json& row = desk_.draft.tables().row(table, id);
        content == nullptr && !row.is_null() && !review.problems.empty()) {
        rules_->setText(tr("The preview returns once the problems are fixed."));
    } else if (table == "faction_tutorials") {
        rules_->setText(textOf(content::memberOf(row, "opening")));
    }
    moves_->setVisible(enemy.has_value());
    if (enemy) {
        moves_->showEnemy(*content, content->enemies[*enemy]);
    }
    map_->showRealm(content != nullptr && table == "map_params" ? review.shown.playable : nullptr, id);
    showVerdict();
    rules_->setVisible(!rules_->text().isEmpty());
    showPicture();
}

void PreviewPanel::showVerdict() {
    const auto& verdicts = desk_.draft.review().scenarios;
    const auto found = row_.first == spire::kScenarios ? verdicts.find(row_.second) : verdicts.end();
    ending_->setVisible(found != verdicts.end());
    if (found != verdicts.end()) {
        const spire::Verdict& verdict = found->second;
        rules_->setText(verdict.failures.empty() ? tr("Passes.")
                                                 : tr("Fails.\n") + qt(join(verdict.failures, "\n")));
        ending_->setText(
            verdict.ending.empty() ? "" : tr("After the last step:\n") + qt(join(verdict.ending, "\n")));
    }
}

void PreviewPanel::showPicture() {
    constexpr int kIconSize = 64;
    const services::Review& review = desk_.draft.review();
    std::optional<art::Artwork> artwork;
    if (review.texts.contains(row_)) {
        const auto paintedFrom = [this](const auto& content) {
            return content ? services::rowArtwork(*content, row_.first, row_.second) : std::nullopt;
        };
        switch (services::modeOfTable(row_.first)) {
        case services::Mode::Spire: artwork = paintedFrom(review.shown.playable); break;
        case services::Mode::Abyss: artwork = paintedFrom(review.shown.abyss); break;
        case services::Mode::Galaxy: artwork = paintedFrom(review.shown.galaxy); break;
        }
    }
    const QString icon = textOf(content::memberOf(desk_.draft.tables().row(row_.first, row_.second), "icon"));
    picture_->setVisible(artwork || (!icon.isEmpty() && map_->isHidden()));
    if (!artwork) {
        wanted_.clear();
        picture_->setPixmap(gameIcon(icon).pixmap(kIconSize));
        return;
    }
    // One at a time, so that holding an arrow key down leaves no queue behind.
    if (artwork->key == wanted_ || std::exchange(painting_, true)) {
        return;
    }
    wanted_ = artwork->key;
    const bool card = artwork->canvas.height() > 1.2 * artwork->canvas.width();
    const QSizeF size = artwork->canvas.scaled(kPictureSize * (card ? 1 : (moves_->isHidden() ? 0.7 : 0.45)),
                                               Qt::KeepAspectRatio);
    painter_.post(
        this,
        [picture = *artwork, size, density = devicePixelRatioF()] {
            return art::render(picture, size, density);
        },
        [this](QImage image) {
            painting_ = false;
            image.setDevicePixelRatio(devicePixelRatioF());
            picture_->setPixmap(QPixmap::fromImage(image));
            showPicture();
        },
        [this](const QString& /*cause*/) { painting_ = false; });
}

} // namespace es::designer
