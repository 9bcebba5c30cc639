// The title, the saved runs, and the way to a new one.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Page {
    id: page

    required property Game game

    signal newRun

    objectName: "menuScreen"
    enabled: !game.busy

    Column {
        x: parent.width / 2 - 540
        width: 520
        anchors.verticalCenter: parent.verticalCenter
        spacing: 4

        Emblem {
            anchors.horizontalCenter: parent.horizontalCenter
            name: "crystal-growth"
            size: 230
        }

        Heading {
            anchors.horizontalCenter: parent.horizontalCenter
            text: "EchoSpire"
            font.pixelSize: 104
            font.letterSpacing: 3
        }

        Prose {
            anchors.horizontalCenter: parent.horizontalCenter
            text: qsTr("Every death is only a failed echo.")
            font.pixelSize: 25
        }
    }

    Column {
        x: parent.width / 2 + 70
        width: 440
        anchors.verticalCenter: parent.verticalCenter
        spacing: 12

        Scroller {
            width: parent.width + 12
            height: Math.min(contentHeight, 340)
            contentHeight: saves.height

            Column {
                id: saves

                spacing: 12

                Repeater {
                    model: page.game.saves
                    onCountChanged: page.refocus()

                    OptionButton {
                        required property int index

                        objectName: "save" + index
                        width: 440
                        selected: index === 0
                        onActivated: page.game.resume(index)
                    }
                }
            }
        }

        GlassButton {
            objectName: "newRun"
            width: parent.width
            height: 58
            text: qsTr("New run")
            key: "N"
            strong: page.game.saves.count === 0
            primary: true
            onActivated: {
                page.game.refresh();
                page.newRun();
            }
        }

        GlassButton {
            width: parent.width
            text: qsTr("Quit")
            onActivated: Qt.quit()
        }
    }

    Label {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: 14
        text: qsTr("Free software under the GNU GPL, version 3 or later.") + " " + page.game.iconCredit
        color: Theme.dimInk
        opacity: 0.7
        font.pixelSize: 12
    }
}
