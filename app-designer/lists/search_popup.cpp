#include "lists/search_popup.hpp"

#include "widgets.hpp"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QScreen>
#include <QStyledItemDelegate>

namespace es::designer {
namespace {

constexpr int kLineHeight = 26;
constexpr int kMostLinesShown = 14;

/// The label, and after it the detail in a quieter colour.
class LineDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const int used = option.fontMetrics.horizontalAdvance(index.data().toString()) + 48;
        const QRect rest = option.rect.adjusted(std::max(used, 190), 0, -6, 0);
        painter->setPen(option.state.testFlag(QStyle::State_Selected) ? kMuted.lighter(130) : kMuted);
        painter->drawText(
            rest, Qt::AlignVCenter,
            option.fontMetrics.elidedText(index.data(PickModel::kDetailRole).toString().simplified(),
                                          Qt::ElideRight, rest.width()));
    }
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override {
        return {0, kLineHeight};
    }
};

/// All pictures take the same room, however long their names are.
class SizedDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override {
        return {90, 70};
    }
};

/// Lower is better; -1 is no match.
int rankOf(const Pick& pick, const QString& text, const QStringList& words) {
    const auto within = [&](const QString& word) {
        return pick.label.contains(word, Qt::CaseInsensitive) || pick.id.contains(word, Qt::CaseInsensitive);
    };
    if (pick.id.compare(text, Qt::CaseInsensitive) == 0 ||
        pick.label.compare(text, Qt::CaseInsensitive) == 0) {
        return 0;
    }
    if (std::ranges::all_of(words, within)) {
        return pick.label.startsWith(text, Qt::CaseInsensitive) ? 1 : 2;
    }
    const auto anywhere = [&](const QString& word) {
        return within(word) || pick.detail.contains(word, Qt::CaseInsensitive);
    };
    return std::ranges::all_of(words, anywhere) ? 3 : -1;
}

} // namespace

PickModel::PickModel(Picks picks, QObject* parent) : QAbstractListModel(parent), picks_(std::move(picks)) {
    search({});
}

void PickModel::search(const QString& text) {
    const QString wanted = text.simplified();
    const QStringList words = wanted.split(' ', Qt::SkipEmptyParts);
    std::array<QList<int>, 4> ranks;
    for (int i = 0; i < picks_.size(); ++i) {
        if (const int rank = words.isEmpty() ? 0 : rankOf(picks_.at(i), wanted, words); rank >= 0) {
            ranks.at(rank).append(i);
        }
    }
    beginResetModel();
    found_ = ranks[0] + ranks[1] + ranks[2] + ranks[3];
    endResetModel();
}

int PickModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(found_.size());
}

QVariant PickModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Pick& pick = picks_[found_[index.row()]];
    switch (role) {
    case Qt::DisplayRole: return pick.label;
    case Qt::DecorationRole: return pick.icon.isEmpty() ? QVariant() : gameIcon(pick.icon);
    case Qt::ToolTipRole: return plainTip(pick.detail.isEmpty() ? pick.label : pick.detail);
    case kIdRole: return pick.id;
    case kDetailRole: return pick.detail;
    default: return {};
    }
}

SearchPopup::SearchPopup(QWidget* parent, Picks picks, std::function<void(const QString&)> picked, Look look)
    : QFrame(parent, Qt::Popup), model_(new PickModel(std::move(picks), this)),
      search_(searchField("pickSearch", tr("Type to search"))), list_(new QListView),
      picked_(std::move(picked)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(QFrame::StyledPanel);
    list_->setObjectName("picks");
    list_->setModel(model_);
    list_->setUniformItemSizes(true);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    if (look == Look::Pictures) {
        list_->setViewMode(QListView::IconMode);
        list_->setMovement(QListView::Static);
        list_->setIconSize({44, 44});
        list_->setGridSize({94, 74});
        list_->setItemDelegate(new SizedDelegate(list_));
    } else {
        list_->setIconSize({20, 20});
        list_->setItemDelegate(new LineDelegate(list_));
    }
    setLayout(down({search_, list_}));
    layout()->setContentsMargins(6, 6, 6, 6);
    resize(620, 56 + kLineHeight * std::min(model_->rowCount(), kMostLinesShown));
    search_->installEventFilter(this);
    connect(search_, &QLineEdit::textChanged, this, [this](const QString& text) {
        model_->search(text);
        list_->setCurrentIndex(model_->index(0));
    });
    connect(list_, &QListView::clicked, this, &SearchPopup::choose);
}

void SearchPopup::open(const QRect& anchor, const QString& current, const QString& typed) {
    const QRect room = parentWidget()->screen()->availableGeometry();
    const bool fitsBelow = anchor.bottom() + height() <= room.bottom();
    move(std::max(std::min(anchor.left(), room.right() - width()), room.left()),
         fitsBelow ? anchor.bottom() : std::max(anchor.top() - height(), room.top()));
    show();
    list_->setCurrentIndex(model_->match(model_->index(0), PickModel::kIdRole, current, 1, Qt::MatchExactly)
                               .value(0, model_->index(0)));
    search_->setFocus();
    search_->setText(typed);
}

bool SearchPopup::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event)->key() : 0;
    const bool sideways =
        list_->viewMode() == QListView::IconMode && (key == Qt::Key_Left || key == Qt::Key_Right);
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        choose(list_->currentIndex());
        return true;
    }
    if (sideways || key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp ||
        key == Qt::Key_PageDown) {
        QApplication::sendEvent(list_, event);
        return true;
    }
    return false;
}

void SearchPopup::choose(const QModelIndex& index) {
    if (index.isValid()) {
        close();
        picked_(index.data(PickModel::kIdRole).toString());
    }
}

QRect screenPlaceOf(const QWidget* widget) {
    return {widget->mapToGlobal(QPoint()), widget->size()};
}

} // namespace es::designer
