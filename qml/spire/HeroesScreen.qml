// The heroes, and for the selected one its past runs and the way to its next.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Page {
    id: page

    required property Game game
    readonly property Roster roster: game.roster

    objectName: "heroesScreen"
    enabled: !game.busy
    Keys.onEscapePressed: game.go("menu")

    Column {
        x: parent.width / 2 - 590
        y: parent.height / 2 - 320
        width: 340
        spacing: 10

        Heading {
            text: qsTr("Heroes")
        }

        Scroller {
            width: parent.width + 12
            height: Math.min(contentHeight, 460)
            contentHeight: heroes.height

            Column {
                id: heroes

                spacing: 8

                Repeater {
                    model: page.roster.heroes

                    OptionButton {
                        required property int index

                        objectName: "hero" + index
                        width: 340
                        primary: false
                        selected: index === page.roster.selected
                        onActivated: page.roster.select(index)
                    }
                }
            }
        }

        GlassButton {
            objectName: "newHero"
            width: parent.width
            text: qsTr("New hero")
            onActivated: page.game.go("creation")
        }

        GlassButton {
            objectName: "toTitle"
            width: parent.width
            text: qsTr("Back")
            onActivated: page.game.go("menu")
        }
    }

    Column {
        x: parent.width / 2 - 190
        y: parent.height / 2 - 320
        width: 780
        spacing: 18

        Row {
            spacing: 26

            Emblem {
                name: page.roster.chosen.icon
                colour: page.roster.colour
                size: 120
            }

            Column {
                anchors.verticalCenter: parent.verticalCenter

                Heading {
                    text: page.roster.chosen.label
                    font.pixelSize: 48
                }

                Prose {
                    text: page.roster.chosen.detail
                }

                Label {
                    objectName: "record"
                    topPadding: 6
                    text: page.roster.record
                }
            }
        }

        TierPicker {
            width: parent.width
            roster: page.roster
        }

        Row {
            spacing: 14

            TextBox {
                id: seed

                objectName: "seed"
                width: 190
                caption: qsTr("Seed")
                placeholder: qsTr("Random")
                maximumLength: 24
                onAccepted: page.game.begin(text)
            }

            GlassButton {
                objectName: "continue"
                anchors.bottom: seed.bottom
                width: 190
                visible: page.roster.canContinue
                text: qsTr("Continue")
                strong: true
                primary: true
                onActivated: page.game.continueHero()
            }

            GlassButton {
                objectName: "begin"
                anchors.bottom: seed.bottom
                width: page.roster.canContinue ? 190 : 394
                text: page.roster.canContinue ? qsTr("Begin another") : qsTr("Begin the run")
                strong: !page.roster.canContinue
                primary: true
                onActivated: page.game.begin(seed.text)
            }

            GlassButton {
                objectName: "replayTutorial"
                anchors.bottom: seed.bottom
                width: 168
                visible: page.roster.hasTutorial
                text: qsTr("Tutorial")
                onActivated: page.game.beginTutorial()
            }
        }

        RunHistory {
            width: parent.width
            height: 300
            runs: page.roster.history
        }
    }
}
