#include "look.hpp"

#include "widgets.hpp"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace es::designer {
namespace {

/// Fusion with flat tabs, whose selected one is underlined, and with more air in lists.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        if (element != CE_TabBarTabShape) {
            QProxyStyle::drawControl(element, option, painter, widget);
        } else if (option->state.testFlag(State_Selected)) {
            painter->fillRect(option->rect, option->palette.button());
            painter->fillRect(option->rect.adjusted(0, option->rect.height() - 2, 0, 0), kAccent);
        }
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override {
        return QProxyStyle::sizeFromContents(type, option, size, widget) +
               QSize(0, type == CT_ItemViewItem ? 5 : 0);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        const bool unwanted =
            hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ItemView_ActivateItemOnSingleClick;
        return unwanted ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
    }
};

} // namespace

void applyLook() {
    QApplication::setStyle(new Style);
    QPalette palette(QColor(0x2b3147), QColor(0x1b1f2e));
    const QColor ink(0xeceff7);
    for (const auto& [role, colour] : {std::pair{QPalette::Base, QColor(0x12151f)},
                                       {QPalette::AlternateBase, QColor(0x181c29)},
                                       {QPalette::Highlight, QColor(0x2f6577)},
                                       {QPalette::HighlightedText, ink},
                                       {QPalette::Text, ink},
                                       {QPalette::WindowText, ink},
                                       {QPalette::ButtonText, ink},
                                       {QPalette::Mid, QColor(0x39425e)},
                                       {QPalette::PlaceholderText, kMuted.darker(130)}}) {
        palette.setColor(role, colour);
    }
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, kMuted.darker(150));
    }
    QApplication::setPalette(palette);
    palette.setColor(QPalette::ToolTipBase, QColor(0x2b3147));
    palette.setColor(QPalette::ToolTipText, ink);
    QToolTip::setPalette(palette);
    QApplication::setFont(QFont("Inter", 10));
    QApplication::setWindowIcon(gameIcon("crystal-shine", kChanged));
}

} // namespace es::designer
