// The heroes' save cards, and for the selected one its runs and the way to its next.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

ArrowScope {
    id: screen

    required property Game game
    readonly property Roster roster: game.roster
    property Component dialog: null

    Sheet {
        objectName: "heroesScreen"
        enabled: screen.dialog === null
        title: qsTr("Heroes")
        onDismissed: screen.game.go("menu")

        Scroller {
            x: 36
            y: 88
            width: 388
            height: 544
            contentHeight: cards.height

            Column {
                id: cards

                padding: 4
                spacing: 8

                Repeater {
                    model: screen.roster.heroes

                    SaveCard {
                        required property int index

                        objectName: "hero" + index
                        selected: index === screen.roster.selected
                        onActivated: screen.roster.select(index)
                        onContinued: screen.game.resume(view.save.runId)
                        onRenameWanted: {
                            screen.roster.select(index);
                            screen.dialog = renaming;
                        }
                        onDeleteWanted: {
                            screen.roster.select(index);
                            screen.dialog = deleting;
                        }
                    }
                }
            }
        }

        GlassButton {
            objectName: "newHero"
            x: 40
            y: 644
            width: 368
            text: qsTr("New hero")
            onActivated: screen.game.go("creation")
        }

        Statue {
            x: 424
            y: 104
            view: screen.roster.chosen.figure
            size: 350
        }

        Column {
            x: 430
            y: 460
            width: 340

            Heading {
                objectName: "chosenName"
                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                text: screen.roster.chosen.name
            }

            Prose {
                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                text: screen.roster.chosen.title
            }

            Label {
                objectName: "record"
                width: parent.width
                topPadding: 8
                horizontalAlignment: Text.AlignHCenter
                text: screen.roster.chosen.record
                color: Theme.dimInk
                size: 13
            }
        }

        HeroRuns {
            x: 784
            y: 92
            game: screen.game
        }
    }

    PageHolder {
        focus: screen.dialog !== null
        page: screen.dialog
    }

    Component {
        id: renaming

        RenameDialog {
            title: qsTr("Rename the hero")
            oldName: screen.roster.chosen.name
            maximumLength: screen.game.maker.maxNameLength
            onRenamed: name => screen.game.renameHero(name)
            onDismissed: screen.dialog = null
        }
    }

    Component {
        id: deleting

        Dialog {
            title: qsTr("Delete %1?").arg(screen.roster.chosen.name)
            text: qsTr("The hero's saves, history, replays and unlocked tiers go too. This cannot be undone.")
            verb: qsTr("Delete")
            tint: Theme.harm
            onDismissed: screen.dialog = null
            onAccepted: {
                screen.game.deleteHero();
                dismissed();
            }
        }
    }
}
