// A line of a menu, which lights up between two stones.
import QtQuick
import EchoSpire

Pressable {
    id: entry

    required property string text
    property string detail

    anchors.horizontalCenter: parent.horizontalCenter
    width: 400
    height: 39 + (detail === "" ? 0 : 20)
    primary: true
    harmless: true
    Accessible.role: Accessible.MenuItem
    Accessible.name: (text + " " + detail).trim()

    Glow {
        anchors.fill: parent
        anchors.margins: -14
        visible: entry.lit
        opacity: 0.6
    }

    Heading {
        id: label

        width: parent.width
        height: 39
        horizontalAlignment: Text.AlignHCenter
        text: entry.text
        color: entry.lit ? Theme.gold : Theme.ink
        size: 28
        Accessible.ignored: true
    }

    Stone {
        x: (parent.width - label.contentWidth) / 2 - 28
        y: 15
        visible: entry.lit
    }

    Stone {
        x: (parent.width + label.contentWidth) / 2 + 16
        y: 15
        visible: entry.lit
    }

    Line {
        y: 36
        width: parent.width
        horizontalAlignment: Text.AlignHCenter
        text: entry.detail
        color: Theme.dimInk
        size: 13
        Accessible.ignored: true
    }
}
