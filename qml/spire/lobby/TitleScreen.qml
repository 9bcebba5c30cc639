// The title, and the way to everything else.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Page {
    id: page

    required property Game game

    signal sheetWanted(string name)

    objectName: "menuScreen"
    Accessible.name: "EchoSpire"

    Glow {
        x: menu.x - 330
        anchors.verticalCenter: parent.verticalCenter
        width: 1100
        height: 1200
        colour: Theme.night
    }

    Column {
        id: menu

        x: Math.round(parent.width * 0.25 - 230)
        anchors.verticalCenter: parent.verticalCenter
        width: 480

        Heading {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            text: "EchoSpire"
            size: 108
            font.letterSpacing: 2

            // The title has echoes of its own.
            Repeater {
                model: 2

                Heading {
                    required property int index

                    x: 5 * (index + 1)
                    y: 2 * (index + 1)
                    z: -1
                    width: menu.width
                    horizontalAlignment: Text.AlignHCenter
                    text: "EchoSpire"
                    color: Theme.light
                    opacity: 0.3 / (index + 1)
                    size: 108
                    font.letterSpacing: 2
                    Accessible.ignored: true
                }
            }
        }

        Rule {
            width: parent.width
            height: 12
            colour: Theme.gold
        }

        Prose {
            width: parent.width
            topPadding: 6
            bottomPadding: 22
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("Every death is only a failed echo.")
            size: 23
        }

        MenuEntry {
            objectName: "resume"
            visible: page.game.latest.runId !== ""
            text: qsTr("Continue")
            detail: page.game.latest.hero + " · " + page.game.latest.summary
            onActivated: page.game.resume(page.game.latest.runId)
        }

        MenuEntry {
            objectName: "newRun"
            text: page.game.tutorialsOnly ? qsTr("Play a tutorial") : page.game.roster.heroes.count > 0 ? qsTr("Heroes") : qsTr("New run")
            detail: page.game.tutorialsOnly ? qsTr("The database did not open, so nothing is saved.") : ""
            onActivated: page.game.go("heroes")
        }

        MenuEntry {
            objectName: "abyss"
            visible: !page.game.tutorialsOnly
            text: qsTr("Descend into the Abyss")
            onActivated: page.game.goBelow()
        }

        MenuEntry {
            objectName: "galaxy"
            visible: !page.game.tutorialsOnly
            text: qsTr("War for the Galaxy")
            onActivated: page.game.goBeyond()
        }

        Repeater {
            model: page.game.tutorialsOnly ? [] : ["daily", "code", "history"]

            MenuEntry {
                required property string modelData
                required property int index

                objectName: modelData
                text: [qsTr("Daily run"), qsTr("Play a code"), qsTr("Run history")][index]
                onActivated: page.game.go(modelData)
            }
        }

        MenuEntry {
            readonly property Online online: page.game.online

            objectName: "online"
            visible: !page.game.tutorialsOnly
            text: !online.signedIn ? qsTr("Play online") : online.expired ? qsTr("Sign in again") : online.reachable ? qsTr("Account and leaderboard") : qsTr("Account (offline)")
            onActivated: page.game.go("online")
        }

        Repeater {
            model: ["compendium", "settings", "credits"]

            MenuEntry {
                required property string modelData
                required property int index

                objectName: modelData
                text: [qsTr("Compendium"), qsTr("Settings"), qsTr("Credits")][index]
                onActivated: page.sheetWanted(modelData)
            }
        }

        MenuEntry {
            objectName: "quit"
            text: qsTr("Quit")
            onActivated: Qt.quit()
        }
    }
}
