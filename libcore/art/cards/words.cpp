// The words on a card, fitted to their places. No text is ever read as markup.
#include "art/cards/parts.hpp"
#include "art/ornaments.hpp"

#include <QRegularExpression>
#include <QTextLayout>

namespace es::art {
namespace {

/// Text is set this much larger and scaled down, since font sizes are whole numbers.
constexpr int kFine = 4;
constexpr double kLeading = 1.17;
constexpr QColor kBetter(140, 236, 160);
constexpr QColor kWorse(255, 130, 130);

QFont fontOf(const char* family, double size, QFont::Weight weight = QFont::Normal) {
    QFont font(family);
    font.setPixelSize(static_cast<int>(size * kFine));
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// One line, made smaller and then cut short as far as `box` needs.
void drawLine(QPainter& painter, const QRectF& box, const QString& text, QFont font, const QColor& colour) {
    const QRectF fine(box.topLeft() * kFine, box.size() * kFine);
    const double excess = QFontMetricsF(font).horizontalAdvance(text) / (fine.width() - kFine);
    font.setPixelSize(static_cast<int>(font.pixelSize() / std::clamp(excess, 1.0, 1.8)));
    const QString shown = QFontMetricsF(font).elidedText(text, Qt::ElideRight, fine.width());
    const Layer layer(painter);
    painter.scale(1.0 / kFine, 1.0 / kFine);
    painter.setFont(font);
    painter.setPen(faded(kNight, 0.8));
    painter.drawText(fine.translated(0, kFine), Qt::AlignCenter | Qt::TextDontClip, shown);
    painter.setPen(colour);
    painter.drawText(fine, Qt::AlignCenter | Qt::TextDontClip, shown);
}

QList<QRegularExpressionMatch> numbersIn(const QString& text) {
    static const QRegularExpression number("\\d+");
    QList<QRegularExpressionMatch> found;
    for (const QRegularExpressionMatch& match : number.globalMatch(text)) {
        found.append(match);
    }
    return found;
}

QList<QTextLayout::FormatRange> emphasisOf(const CardFace& face) {
    QList<QTextLayout::FormatRange> ranges;
    const auto mark = [&](qsizetype start, qsizetype length, const QColor& colour, bool underlined) {
        QTextCharFormat format;
        format.setForeground(colour);
        format.setFontWeight(QFont::DemiBold);
        format.setFontUnderline(underlined);
        ranges.append({static_cast<int>(start), static_cast<int>(length), format});
    };
    for (const QString& word : face.keywords) {
        for (qsizetype at = face.text.indexOf(word); at >= 0; at = face.text.indexOf(word, at + 1)) {
            mark(at, word.size(), kGold, false);
        }
    }
    const auto numbers = numbersIn(face.text);
    const auto printed = numbersIn(face.printedText);
    for (qsizetype i = 0; i < numbers.size(); ++i) {
        const int change = printed.size() == numbers.size()
                               ? numbers[i].captured().toInt() - printed[i].captured().toInt()
                               : 0;
        mark(numbers[i].capturedStart(), numbers[i].capturedLength(),
             change == 0 ? Qt::white : (change > 0 ? kBetter : kWorse), change != 0);
    }
    return ranges;
}

/// Sets the rules at the largest size that fits, and returns that; 0 if even the smallest does not.
double setRules(QTextLayout& layout, const CardFace& face, const QRectF& box) {
    QTextOption option(Qt::AlignHCenter);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    layout.setText(face.text);
    layout.setFormats(emphasisOf(face));
    for (const double size : {15.5, 14.0, 13.0, 12.0, 11.25, 10.5, 9.75, 9.0, 8.0, 7.0}) {
        const double step = size * kLeading * kFine;
        // Large type keeps a margin above and below.
        const auto room = static_cast<int>((box.height() - (size > 12 ? 10 : 0)) * kFine / step);
        layout.setFont(fontOf(kSans, size));
        layout.beginLayout();
        int set = 0;
        for (int row = 0; row < room && set < face.text.size(); ++row) {
            QTextLine line = layout.createLine();
            line.setLineWidth(box.width() * kFine);
            line.setPosition({0, row * step});
            set = line.textStart() + line.textLength();
        }
        layout.endLayout();
        if (set == face.text.size()) {
            return size;
        }
    }
    return 0;
}

} // namespace

double rulesSize(const CardFace& face) {
    QTextLayout layout;
    return setRules(layout, face, CardLayout(face).rules);
}

void paintWords(QPainter& painter, const CardFace& face) {
    const CardLayout places(face);
    const Layer whole(painter);
    painter.setOpacity(face.dimmed ? 0.72 : 1);
    const double indent = face.cost.isEmpty() ? 14 : 39;
    drawLine(painter, {indent, 16, 171 - indent, 23}, face.name, fontOf(kSerif, 20),
             face.spliced ? kBetter : kInk);
    drawLine(painter, places.plaque - QMarginsF(4, 0, 4, 0), face.kind.toUpper(),
             fontOf(kSans, 8.5, QFont::DemiBold), paled(metalOf(face.trim), 0.45));
    {
        QTextLayout layout;
        setRules(layout, face, places.rules);
        const Layer layer(painter);
        painter.translate(places.rules.left(), places.rules.center().y());
        painter.scale(1.0 / kFine, 1.0 / kFine);
        painter.setPen(QColor(222, 226, 238));
        layout.draw(&painter, {0, -layout.boundingRect().height() / 2 - kFine});
    }
    painter.setOpacity(1);
    if (!face.cost.isEmpty()) {
        const QColor changed = face.costChange < 0 ? QColor(70, 200, 110) : QColor(230, 70, 80);
        const QRectF socket(0, 2, 42, 42);
        draw(painter,
             gem(face.dimmed ? QColor(110, 114, 134)
                             : (face.costChange == 0 ? QColor(240, 164, 60) : changed)),
             socket);
        drawLine(painter, socket - QMarginsF(8, 0, 8, 1), face.cost, fontOf(kSans, 20, QFont::ExtraBold),
                 Qt::white);
    }
}

} // namespace es::art
