// Every finished run, newest first, with its replay and its code.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Sheet {
    id: page

    required property Game game
    readonly property History history: game.history

    objectName: "historyScreen"
    title: qsTr("Run history")
    onDismissed: game.go("menu")

    Prose {
        anchors.centerIn: parent
        visible: page.history.runs.count === 0 && page.enabled
        text: qsTr("No run has ended yet. Each one that does is kept here, with its replay.")
        size: 26
    }

    Column {
        x: 40
        y: 92
        spacing: 8

        Repeater {
            model: page.history.runs

            Panel {
                id: line

                required property runView view
                required property int index

                width: 1200
                height: 84
                edge: view.outcome === "victory" ? Theme.gold : Theme.edge
                tint: Theme.gold
                glow: view.outcome === "victory" ? 0.2 : 0
                cut: 12

                Medallion {
                    x: 10
                    anchors.verticalCenter: parent.verticalCenter
                    icon: line.view.portrait
                    colour: line.view.colour
                    size: 70
                }

                Column {
                    x: 92
                    width: 270
                    anchors.verticalCenter: parent.verticalCenter

                    Heading {
                        width: parent.width
                        text: line.view.hero
                        size: 25
                    }

                    Line {
                        width: parent.width
                        text: line.view.title + " · " + line.view.date
                        color: Theme.dimInk
                        size: 12
                    }
                }

                RunSummary {
                    x: 376
                    width: actions.x - x - 12
                    view: line.view
                }

                Row {
                    id: actions

                    x: parent.width - width - 18
                    anchors.verticalCenter: parent.verticalCenter
                    spacing: 8

                    IconButton {
                        objectName: "watch" + line.index
                        available: line.view.watchable
                        icon: "film-projector"
                        text: qsTr("Watch")
                        primary: true
                        onActivated: page.game.watch(line.view.runId)
                    }

                    IconButton {
                        objectName: "export" + line.index
                        available: line.view.watchable
                        icon: "save-arrow"
                        title: qsTr("Save the replay as a file")
                        onActivated: page.history.exportReplay(line.view.runId)
                    }

                    CodeButton {
                        objectName: "copy" + line.index
                        game: page.game
                        text: line.view.code
                    }
                }
            }
        }
    }

    Pager {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 656
        visible: pages > 1
        page: page.history.page
        pages: page.history.pages
        onTurned: number => page.history.turnTo(number)
    }
}
