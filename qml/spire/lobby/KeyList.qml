// Every action with its key. Pressing one waits for its new key.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Pane {
    id: pane

    // The action that waits.
    property string waiting

    width: 660
    height: 598

    Caption {
        x: 24
        y: 22
        text: qsTr("Keys")
    }

    Grid {
        x: 20
        y: 48
        rows: 16
        flow: Grid.TopToBottom
        columnSpacing: 20
        rowSpacing: 2

        Repeater {
            model: Preferences.actions

            Pressable {
                id: row

                required property string modelData
                readonly property bool waits: pane.waiting === modelData
                readonly property string title: Preferences.titleOf(modelData)

                objectName: "key:" + modelData
                width: 300
                height: 28
                onActivated: {
                    forceActiveFocus();
                    pane.waiting = waits ? "" : modelData;
                }
                onActiveFocusChanged: pane.waiting = waits && !activeFocus ? "" : pane.waiting
                Keys.onShortcutOverride: event => event.accepted = waits
                Keys.onPressed: event => {
                    event.accepted = waits && (event.key === Qt.Key_Escape || Preferences.bind(modelData, event.key));
                    pane.waiting = event.accepted ? "" : pane.waiting;
                }
                Accessible.name: title + ": " + Preferences.keys[modelData]

                Line {
                    x: 4
                    width: 176
                    height: parent.height
                    text: row.title
                    color: row.lit ? Theme.ink : Theme.dimInk
                    size: 14
                }

                Panel {
                    anchors.right: parent.right
                    width: 112
                    height: parent.height
                    lit: row.lit || row.waits
                    cut: 6

                    Line {
                        anchors.fill: parent
                        anchors.margins: 4
                        horizontalAlignment: Text.AlignHCenter
                        text: row.waits ? qsTr("Press a key") : Preferences.keys[row.modelData]
                        color: row.waits ? Theme.gold : Theme.ink
                        size: 13
                        font.weight: Font.DemiBold
                    }
                }
            }
        }
    }

    Label {
        x: 24
        width: reset.x - 40
        anchors.verticalCenter: reset.verticalCenter
        text: qsTr("Arrows and Tab move, Enter and Space press, and Esc goes back.")
        color: Theme.dimInk
        size: 12
    }

    IconButton {
        id: reset

        objectName: "resetKeys"
        x: parent.width - width - 22
        y: parent.height - height - 20
        icon: "anticlockwise-rotation"
        text: qsTr("Usual keys")
        onActivated: Preferences.resetKeys()
    }
}
