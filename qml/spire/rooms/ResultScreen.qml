// How the run ended, and its score.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Page {
    id: page

    required property Game game
    readonly property RunModel run: game.run
    readonly property color tint: run.won ? Theme.gold : Theme.harm

    objectName: "resultScreen"
    Accessible.name: run.room.title

    Veil {
        strength: page.run.won ? 0.25 : 0.65
    }

    Glow {
        anchors.centerIn: hero
        width: 820
        colour: page.tint
        opacity: page.run.won ? 0.75 : 0.3
    }

    Statue {
        id: hero

        x: Math.round(parent.width / 2 - 600)
        anchors.verticalCenter: parent.verticalCenter
        view: page.run.figure
        size: 480
        broken: page.run.won ? 0 : 0.13 + 0.02 * drift.value

        Sway {
            id: drift

            period: 7000
        }

        Sparks {
            anchors.fill: parent
            motes: Theme.swaying ? 36 : 0
            moteColour: page.tint
        }
    }

    Pane {
        x: Math.round(parent.width / 2 - 90)
        anchors.verticalCenter: parent.verticalCenter
        width: 680
        height: column.height + 44
        scale: Math.min(1, (parent.height - 16) / height)

        Column {
            id: column

            anchors.centerIn: parent
            width: parent.width - 64
            spacing: 10

            PageTitle {
                text: page.run.room.title
                colour: page.tint
                size: 54
            }

            Prose {
                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                text: page.run.room.text
                size: 20
            }

            Column {
                id: tally

                anchors.horizontalCenter: parent.horizontalCenter
                width: 400
                visible: !page.run.tutorial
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
                            text: line.view.count
                        }
                    }
                }

                Rule {
                    width: parent.width
                }

                Heading {
                    width: parent.width
                    text: qsTr("Score")
                    color: Theme.gold
                    size: 32

                    Heading {
                        objectName: "score"
                        anchors.right: parent.right
                        text: page.run.score
                        color: Theme.gold
                        size: 32
                    }
                }
            }

            Row {
                anchors.horizontalCenter: parent.horizontalCenter
                visible: page.run.code !== ""
                spacing: 10

                IconButton {
                    objectName: "watch"
                    icon: "film-projector"
                    text: qsTr("Watch the replay")
                    onActivated: page.game.watch("")
                }

                CodeButton {
                    objectName: "copyCode"
                    game: page.game
                    text: page.run.code
                }
            }

            GlassButton {
                objectName: "done"
                anchors.horizontalCenter: parent.horizontalCenter
                width: 260
                text: qsTr("Go on")
                strong: true
                primary: true
                onActivated: page.game.leaveRun()
            }
        }
    }
}
