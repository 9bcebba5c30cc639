// The title, the saved runs, and the way to a new one.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Page {
    id: page

    required property Game game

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
            text: page.game.tutorialsOnly ? qsTr("Play a tutorial") : page.game.roster.heroes.count > 0 ? qsTr("Heroes and new runs") : qsTr("New run")
            key: "N"
            strong: page.game.saves.count === 0
            primary: true
            onActivated: page.game.go("heroes")
        }

        GlassButton {
            objectName: "daily"
            width: parent.width
            visible: !page.game.tutorialsOnly
            text: qsTr("Daily run")
            key: "D"
            notes: qsTr("Daily run\nOne hero and one seed for everyone, until midnight UTC.") + "\u001e"
            tipBeside: true
            onActivated: page.game.beginDaily()
        }

        Label {
            width: parent.width
            visible: page.game.tutorialsOnly
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("The database did not open, so nothing is saved.")
            color: Theme.harm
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
