// The selected hero's next run, with its tier and seed, and its earlier ones.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Pane {
    id: pane

    required property Game game
    readonly property Roster roster: game.roster

    width: 456
    height: 598

    Column {
        id: next

        x: 24
        y: 20
        width: parent.width - 48
        spacing: 10

        Caption {
            text: qsTr("A new run")
        }

        Row {
            spacing: 8

            IconButton {
                objectName: "easier"
                available: pane.roster.tier > 0
                icon: "previous-button"
                title: qsTr("Easier")
                repeats: true
                onActivated: pane.roster.setTier(pane.roster.tier - 1)
            }

            Line {
                objectName: "tierName"
                width: next.width - 88
                height: 36
                horizontalAlignment: Text.AlignHCenter
                text: pane.roster.tierName
                size: 19
                font.weight: Font.DemiBold
            }

            IconButton {
                objectName: "harder"
                available: pane.roster.tier < pane.roster.hardestTier
                icon: "next-button"
                title: qsTr("Harder")
                repeats: true
                onActivated: pane.roster.setTier(pane.roster.tier + 1)
            }
        }

        Label {
            width: parent.width
            height: 40
            horizontalAlignment: Text.AlignHCenter
            text: pane.roster.tierText
            color: Theme.dimInk
            fontSizeMode: Text.Fit
            minimumPixelSize: 10
            size: 13
        }

        Row {
            spacing: 10

            SeedBox {
                id: seed

                width: pane.roster.hasTutorial ? 258 : next.width
                onAccepted: pane.game.begin(text)
            }

            GlassButton {
                objectName: "replayTutorial"
                width: 140
                visible: pane.roster.hasTutorial
                text: qsTr("Tutorial")
                onActivated: pane.game.beginTutorial()
            }
        }

        GlassButton {
            objectName: "begin"
            width: parent.width
            height: 52
            text: qsTr("Begin the run")
            strong: true
            primary: true
            onActivated: pane.game.begin(seed.text)
        }

        Caption {
            topPadding: 8
            text: qsTr("Runs")
        }

        Prose {
            visible: pane.roster.runs.count === 0
            text: qsTr("No echo of this hero has set out yet.")
            color: Theme.dimInk
            size: 19
        }
    }

    Scroller {
        anchors.fill: parent
        anchors.margins: 20
        anchors.rightMargin: 10
        anchors.topMargin: next.y + next.height + 4
        contentHeight: lines.height

        Column {
            id: lines

            padding: 4
            spacing: 4

            Repeater {
                model: pane.roster.runs

                Pressable {
                    id: line

                    required property runView view
                    required property int index
                    readonly property bool open: view.outcome === "open"

                    objectName: "run" + index
                    width: next.width
                    height: 50
                    passive: !open && !view.watchable
                    notes: passive ? "" : Theme.note(open ? qsTr("Continue") : qsTr("Watch the replay"), "")
                    tipBeside: true
                    onActivated: open ? pane.game.resume(view.runId) : pane.game.watch(view.runId)
                    Accessible.name: view.verdict + ". " + view.summary

                    Panel {
                        anchors.fill: parent
                        lit: line.lit
                    }

                    RunSummary {
                        x: 12
                        width: parent.width - 56
                        view: line.view
                    }

                    Icon {
                        x: parent.width - 34
                        anchors.verticalCenter: parent.verticalCenter
                        name: line.passive ? "" : line.open ? "play-button" : "film-projector"
                        colour: line.open ? Theme.gold : Theme.light
                        size: 20
                    }
                }
            }
        }
    }
}
