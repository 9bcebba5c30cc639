// The deepest descents so far.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Pane {
    id: pane

    required property AbyssGate gate

    Column {
        x: 20
        y: 18
        width: 204
        spacing: 4

        Caption {
            bottomPadding: 2
            text: qsTr("Deepest descents")
        }

        Prose {
            width: parent.width
            visible: pane.gate.records.count === 0
            text: qsTr("A long way down, something sits where the bottom would be.")
            size: 19
        }

        Repeater {
            model: pane.gate.records

            Item {
                id: record

                required property optionView view

                width: 204
                height: 40

                Icon {
                    anchors.verticalCenter: parent.verticalCenter
                    name: Theme.iconOf(record.view.icon)
                    colour: Theme.colourOf(record.view.icon)
                }

                Line {
                    x: 32
                    width: 172
                    text: record.view.label
                    font.weight: Font.DemiBold
                    size: 14
                }

                Line {
                    x: 32
                    y: 20
                    width: 172
                    text: record.view.detail
                    color: Theme.dimInk
                    size: 12
                }
            }
        }
    }
}
