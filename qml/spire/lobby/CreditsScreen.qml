// Who made what, and under which terms.
import QtQuick
import EchoSpire

Sheet {
    component Credit: Column {
        property alias title: caption.text
        property alias text: words.text

        width: 640
        spacing: 3

        Caption {
            id: caption

            width: parent.width
            horizontalAlignment: Text.AlignHCenter
        }

        Prose {
            id: words

            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            font.italic: false
            size: 20
        }
    }

    objectName: "creditsScreen"
    title: qsTr("Credits")

    Pane {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: 30
        width: 740
        height: list.height + 56

        Column {
            id: list

            anchors.centerIn: parent
            spacing: 18

            Credit {
                title: "EchoSpire " + Qt.application.version
                text: qsTr("Free software by the EchoSpire maintainers, under the GNU GPL, version 3 or later.")
            }

            Credit {
                title: qsTr("Icons")
                text: qsTr("Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0. Here they are recoloured and cast in glass.")
            }

            Credit {
                title: qsTr("Type")
                text: qsTr("EB Garamond by Georg Duffner and Inter by Rasmus Andersson, under the SIL Open Font License.")
            }

            Credit {
                title: qsTr("Scenery, music and sound")
                text: qsTr("Painted and synthesised by the game as you play.")
            }

            Credit {
                title: qsTr("Built with")
                text: "Qt, SQLite, nlohmann/json, {fmt}"
            }
        }
    }
}
