// Small capitals that name a part of a screen.
import QtQuick
import EchoSpire

Line {
    size: 11
    color: Theme.gold
    font.capitalization: Font.AllUppercase
    font.letterSpacing: 1.4
    font.weight: Font.DemiBold
}
