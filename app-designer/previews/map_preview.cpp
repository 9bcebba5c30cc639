#include "previews/map_preview.hpp"

#include "widgets.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QSpinBox>

namespace es::designer {
namespace {

using spire::NodeType;

constexpr int kRowHeight = 27;
constexpr QSizeF kNodeSize(54, 16);

QColor colourOf(NodeType type) {
    switch (type) {
    case NodeType::Combat: return kMuted;
    case NodeType::Elite:
    case NodeType::Boss: return kBad;
    case NodeType::Shop:
    case NodeType::Treasure: return kChanged;
    case NodeType::Rest: return kGood;
    default: return kAccent;
    }
}

} // namespace

MapPreview::MapPreview()
    : seed_(spinBox("mapSeed", 0, INT_MAX, 1)), tally_(plainLabel({}, kMuted)), canvas_(new QWidget) {
    setObjectName("mapPreview");
    seed_->setPrefix(tr("Seed "));
    setLayout(down({seed_, canvas_, tally_}));
    layout()->setContentsMargins({});
    connect(seed_, &QSpinBox::valueChanged, this, &MapPreview::generate);
}

void MapPreview::showRealm(std::shared_ptr<const spire::Content> content, const std::string& id) {
    content_ = std::move(content);
    setVisible(content_ != nullptr);
    if (content_) {
        const auto idOf = [](const spire::RealmDef& realm) { return realm.label.id; };
        realm_ = static_cast<int>(std::ranges::find(content_->realms, id, idOf) - content_->realms.begin());
        generate();
    }
}

void MapPreview::generate() {
    spire::generate(map_, content_->realms.at(realm_), 0, spire::mapStream(seed_->value(), realm_));
    QStringList counts;
    for (const NodeType type : spire::every<NodeType>()) {
        counts.append(QString("%1\u00a0%2")
                          .arg(qt(termOf(type).text))
                          .arg(std::ranges::count(map_.nodes, type, &spire::Node::type)));
    }
    tally_->setText(counts.join(", "));
    canvas_->setFixedHeight(map_.rows() * kRowHeight);
    update();
}

void MapPreview::paintEvent(QPaintEvent* /*event*/) {
    const QRectF room = canvas_->geometry();
    const auto placeOf = [&](const spire::Node& node) {
        return QPointF(room.left() + room.width() * (node.column + 0.5) / map_.width(node.row),
                       room.top() + (node.row + 0.5) * kRowHeight);
    };
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(QFont(font().family(), 8));
    painter.setPen(QPen(kMuted.darker(140), 1.2));
    const QPointF half(0, kNodeSize.height() / 2);
    for (int from = 0; from < map_.nodes.size(); ++from) {
        for (const int to : map_.exits(from)) {
            painter.drawLine(placeOf(map_.nodes[from]) + half, placeOf(map_.nodes[to]) - half);
        }
    }
    painter.setBrush(palette().base());
    for (const spire::Node& node : map_.nodes) {
        QRectF box({}, kNodeSize);
        box.moveCenter(placeOf(node));
        painter.setPen(colourOf(node.type));
        painter.drawRoundedRect(box, half.y(), half.y());
        painter.drawText(box, Qt::AlignCenter, qt(termOf(node.type).text));
    }
}

} // namespace es::designer
