// The way into the Galaxy: the matches that there are, and the ways to begin one.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Sheet {
    id: screen

    required property Game game
    readonly property GalaxyGate gate: game.galaxy
    readonly property bool signedIn: game.online.signedIn
    property Component above: null
    // The match that a dialog is about.
    property int place: 0
    property matchView subject

    function ask(dialog: Component, index: int, view: matchView): void {
        place = index;
        subject = view;
        above = dialog;
    }
    objectName: "galaxyScreen"
    title: above === setup ? "" : qsTr("The Galaxy")
    dimming: 0.1
    favourite: gate.matches.count > 0 ? list : ways
    onDismissed: game.go("menu")
    onAboveChanged: {
        gate.hold(above !== null);
        if (!above) {
            refocus();
        }
    }

    Item {
        anchors.fill: parent
        enabled: screen.above === null
        visible: screen.above !== setup

        Picture {
            x: 20
            y: 70
            width: 640
            height: 640
            art: screen.gate.poster
            opacity: screen.gate.matches.count > 0 ? 0.25 : 1
        }

        Scroller {
            id: list

            x: 36
            y: 100
            width: 628
            height: 570
            contentHeight: cards.height

            Column {
                id: cards

                padding: 4
                spacing: 8

                Repeater {
                    model: screen.gate.matches

                    MatchCard {
                        required property int index

                        objectName: "match" + index
                        onContinued: screen.gate.resume(index)
                        onRenameWanted: screen.ask(renaming, index, view)
                        onDeleteWanted: screen.ask(deleting, index, view)
                    }
                }
            }
        }

        Line {
            x: 40
            y: 678
            width: 1200
            text: screen.gate.remark
            color: Theme.harm
            size: 13
        }

        Pane {
            x: 720
            y: 104
            width: 520
            height: ways.height + 56

            Column {
                id: ways

                x: 30
                y: 26
                width: 460
                spacing: 10

                Prose {
                    width: parent.width
                    bottomPadding: 8
                    horizontalAlignment: Text.AlignHCenter
                    text: qsTr("Beyond the Spire, the five factions have found more to disagree about. Take every homeworld but your own.")
                }

                MenuEntry {
                    objectName: "guided"
                    text: qsTr("First command")
                    detail: qsTr("A short match, with a guide")
                    onActivated: screen.gate.beginGuided()
                }

                MenuEntry {
                    objectName: "newMatch"
                    text: qsTr("New match")
                    detail: qsTr("Alone, round one screen, in a sandbox, or privately online")
                    onActivated: screen.above = setup
                }

                MenuEntry {
                    objectName: "quickMatch"
                    text: qsTr("Quick match")
                    detail: screen.signedIn ? qsTr("Online, against whoever is waiting") : qsTr("Sign in to play online")
                    onActivated: screen.signedIn ? screen.gate.queue() : screen.game.go("online")
                }

                Caption {
                    topPadding: 14
                    text: qsTr("Join a private match")
                }

                Row {
                    spacing: 10

                    TextBox {
                        id: code

                        objectName: "matchCode"
                        width: 280
                        title: qsTr("Its code")
                        maximumLength: 16
                        onAccepted: join.available && join.activate()
                    }

                    GlassButton {
                        id: join

                        objectName: "join"
                        text: qsTr("Join")
                        available: code.text.trim() !== ""
                        onActivated: screen.signedIn ? screen.gate.join(code.text) : screen.game.go("online")
                    }
                }
            }
        }
    }

    PageHolder {
        parent: screen
        z: 1
        focus: screen.above !== null
        page: screen.above
    }

    Component {
        id: setup

        SetupScreen {
            gate: screen.gate
            signedIn: screen.signedIn
            onDismissed: screen.above = null
        }
    }

    Component {
        id: renaming

        RenameDialog {
            title: qsTr("Rename the match")
            oldName: screen.subject.name
            maximumLength: 32
            onRenamed: name => screen.gate.rename(screen.place, name)
            onDismissed: screen.above = null
        }
    }

    Component {
        id: deleting

        Dialog {
            title: qsTr("Delete %1?").arg(screen.subject.name)
            text: screen.subject.running ? qsTr("You resign, and the others play on without you.") : qsTr("This cannot be undone.")
            verb: qsTr("Delete")
            tint: Theme.harm
            onDismissed: screen.above = null
            onAccepted: {
                screen.gate.remove(screen.place);
                dismissed();
            }
        }
    }
}
