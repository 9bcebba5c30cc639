// How a run stands or ended, in two lines.
import QtQuick
import EchoSpire

Row {
    id: summary

    required property runView view

    anchors.verticalCenter: parent.verticalCenter
    spacing: 12

    Icon {
        anchors.verticalCenter: parent.verticalCenter
        name: Theme.iconOf(summary.view.outcome)
        colour: Theme.colourOf(summary.view.outcome)
        size: 30
    }

    Column {
        width: summary.width - 42

        Line {
            width: parent.width
            text: summary.view.verdict
            size: 14
            font.weight: Font.Medium
        }

        Line {
            width: parent.width
            text: summary.view.summary
            color: Theme.dimInk
            size: 12
        }
    }
}
