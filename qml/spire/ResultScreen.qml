// How the run ended, and its score.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Page {
    id: page

    required property RunModel run

    signal done

    objectName: "resultScreen"

    Column {
        anchors.centerIn: parent
        spacing: 10

        Emblem {
            anchors.horizontalCenter: parent.horizontalCenter
            name: page.run.won ? "laurel-crown" : "broken-skull"
            colour: page.run.won ? Theme.gold : Theme.harm
            size: page.run.tutorial ? 190 : 120
        }

        Heading {
            anchors.horizontalCenter: parent.horizontalCenter
            text: page.run.room.title
            font.pixelSize: 60
        }

        Prose {
            anchors.horizontalCenter: parent.horizontalCenter
            width: 1040
            horizontalAlignment: Text.AlignHCenter
            text: page.run.room.text
        }

        Panel {
            anchors.horizontalCenter: parent.horizontalCenter
            width: 420
            height: tally.height + 24
            visible: !page.run.tutorial

            Column {
                id: tally

                x: 18
                y: 12
                width: parent.width - 36
                spacing: 3

                Repeater {
                    model: page.run.scoreLines

                    Label {
                        id: line

                        required property optionView view

                        width: tally.width
                        text: view.label
                        color: Theme.dimInk

                        Label {
                            anchors.right: parent.right
                            text: line.view.price
                        }
                    }
                }

                Heading {
                    width: parent.width
                    text: qsTr("Score")
                    color: Theme.gold
                    font.pixelSize: 28

                    Heading {
                        objectName: "score"
                        anchors.right: parent.right
                        text: page.run.score
                        color: Theme.gold
                        font.pixelSize: 28
                    }
                }
            }
        }

        Label {
            anchors.horizontalCenter: parent.horizontalCenter
            bottomPadding: 6
            text: page.run.tutorial ? "" : qsTr("Seed %1").arg(page.run.seed)
            color: Theme.dimInk
            font.pixelSize: 13
        }

        GlassButton {
            objectName: "done"
            anchors.horizontalCenter: parent.horizontalCenter
            text: qsTr("Go on")
            strong: true
            primary: true
            onActivated: page.done()
        }
    }
}
