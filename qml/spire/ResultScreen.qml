// How the run ended.
import QtQuick
import EchoSpire

Page {
    id: page

    required property RunModel run

    signal done

    objectName: "resultScreen"

    Column {
        anchors.centerIn: parent
        spacing: 18

        Emblem {
            anchors.horizontalCenter: parent.horizontalCenter
            name: page.run.won ? "laurel-crown" : "broken-skull"
            colour: page.run.won ? Theme.gold : Theme.harm
            size: 190
        }

        Heading {
            anchors.horizontalCenter: parent.horizontalCenter
            text: page.run.room.title
            font.pixelSize: 68
        }

        Prose {
            anchors.horizontalCenter: parent.horizontalCenter
            width: 900
            horizontalAlignment: Text.AlignHCenter
            text: page.run.room.text
        }

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            padding: 12
            spacing: 40

            Figure {
                icon: "stairs"
                text: qsTr("Floor %1").arg(page.run.floor)
                colour: Theme.light
            }

            Figure {
                icon: "crossed-swords"
                text: qsTr("Fights won: %1").arg(page.run.fightsWon)
                colour: Theme.light
            }

            Figure {
                icon: "crystal-shine"
                text: qsTr("Seed %1").arg(page.run.seed)
                colour: Theme.light
            }
        }

        GlassButton {
            objectName: "toTitle"
            anchors.horizontalCenter: parent.horizontalCenter
            text: qsTr("Back to the title")
            strong: true
            primary: true
            onActivated: page.done()
        }
    }
}
