// The chosen class's figures, and how it fights.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Pane {
    id: pane

    required property AbyssGate gate

    Scroller {
        anchors.fill: parent
        anchors.margins: 22
        contentHeight: lessons.height

        Column {
            id: lessons

            width: 420
            spacing: 4

            Heading {
                width: parent.width
                text: pane.gate.delver.name
                color: pane.gate.delver.figure.colour
            }

            Line {
                width: parent.width
                text: pane.gate.delver.figures
                color: Theme.dimInk
            }

            Repeater {
                model: pane.gate.lessons

                Column {
                    id: lesson

                    required property optionView view

                    topPadding: 9
                    spacing: 3

                    Caption {
                        width: lessons.width
                        text: lesson.view.label
                        size: 12
                    }

                    Label {
                        width: lessons.width
                        text: lesson.view.detail
                        size: 14
                    }
                }
            }
        }
    }
}
