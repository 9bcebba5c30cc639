// A hero's runs, newest first.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Scroller {
    id: history

    required property ViewList runs

    contentHeight: lines.height

    Column {
        id: lines

        spacing: 10

        Repeater {
            model: history.runs

            Row {
                id: line

                required property optionView view

                spacing: 14

                Icon {
                    anchors.verticalCenter: parent.verticalCenter
                    name: line.view.icon
                    colour: name === "laurel-crown" ? Theme.gold : Theme.dimInk
                    size: 30
                }

                Column {
                    Label {
                        text: line.view.label
                    }

                    Label {
                        text: line.view.detail
                        color: Theme.dimInk
                        font.pixelSize: 12
                    }
                }
            }
        }
    }
}
