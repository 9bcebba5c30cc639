// What something costs, or below 0 pays. One that is out of reach has a lock.
import QtQuick
import EchoSpire

IconText {
    required property int gold
    property bool affordable: true

    icon: affordable ? "two-coins" : "padlock"
    text: gold < 0 ? "+" + -gold : gold
    colour: affordable ? Theme.gold : Theme.harm
    textColour: affordable ? Theme.ink : Theme.dimInk
    size: 20
}
