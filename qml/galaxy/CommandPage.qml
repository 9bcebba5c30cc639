// The map, with all that lies round it and above it.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

FocusScope {
    id: screen

    required property GalaxyGate gate
    readonly property MatchPlay play: gate.play
    property Component above: null
    property bool resultSeen: false
    property int plot: 0
    property optionView building

    signal sheetWanted(string name)

    function dismiss(): void {
        above = above === battles && play.over && !resultSeen ? results : null;
    }

    function report(): void {
        if (above === null || play.over) {
            above = gate.reel.momentous ? battles : play.over ? results : null;
        }
    }
    anchors.fill: parent
    focus: true

    Binding {
        target: screen.play
        property: "paused"
        value: !screen.enabled || (screen.above !== null && screen.above !== builder && screen.above !== razing)
    }

    Binding {
        target: Attention
        property: "hinted"
        when: screen.play.stage === "map" && screen.gate.guide.lesson.title !== ""
        value: [screen.gate.guide.lesson.control]
    }

    Page {
        id: page

        objectName: "commandPage"
        focus: enabled
        enabled: screen.above === null
        favourite: map
        Accessible.name: qsTr("The war")
        Keys.onEscapePressed: screen.gate.chart.aiming ? screen.gate.chart.cancel() : screen.above = pause

        StarMap {
            id: map

            y: Theme.barHeight
            width: side.x
            height: guide.y - y
            chart: screen.gate.chart
            onLanded: screen.report()
        }

        PowerList {
            x: 8
            y: Theme.barHeight + 8
            room: screen.gate.room
        }

        GuideNote {
            id: guide

            x: 6
            y: ticker.y - height - (visible ? 4 : 0)
            width: side.x - 12
            lesson: screen.gate.guide.lesson
        }

        Line {
            x: 230
            y: Theme.barHeight + 8
            width: side.x - 240
            horizontalAlignment: Text.AlignRight
            text: screen.play.trouble
            color: Theme.harm
            size: 14
            style: Text.Outline
            styleColor: Theme.night
            objectName: "trouble"
        }

        NewsTicker {
            id: ticker

            y: parent.height - height
            width: side.x
            room: screen.gate.room
            onActivated: screen.above = log
        }

        SidePanel {
            id: side

            x: parent.width - width
            y: Theme.barHeight
            height: parent.height - y
            gate: screen.gate
            onResultsWanted: screen.above = results
            onPlotChosen: (index, view) => {
                screen.plot = index;
                screen.building = view;
                screen.above = view.open ? builder : razing;
            }
        }

        WarBar {
            gate: screen.gate
            onWanted: name => screen.above = name === "battles" ? battles : name === "history" ? results : pause
        }
    }

    // Online, a cycle can end under what is open.
    Connections {
        target: screen.play

        function onTurned(): void {
            if (screen.above === battles || screen.above === builder || screen.above === razing) {
                screen.above = null;
            }
        }
    }

    // The controls that had the focus come and go with the fleet that is being made up.
    Connections {
        target: side

        function onAimingChanged(): void {
            if (page.enabled) {
                map.forceActiveFocus();
            }
        }
    }

    PageHolder {
        focus: screen.above !== null
        page: screen.above
    }

    Component {
        id: pause

        MatchPause {
            gate: screen.gate
            onDismissed: screen.dismiss()
            onSheetWanted: name => screen.sheetWanted(name)
            onResignWanted: screen.above = resigning
        }
    }

    Component {
        id: builder

        BuildOverlay {
            gate: screen.gate
            onDismissed: screen.dismiss()
        }
    }

    Component {
        id: battles

        BattleViewer {
            reel: screen.gate.reel
            onDismissed: screen.dismiss()
        }
    }

    Component {
        id: log

        NewsLog {
            gate: screen.gate
            onDismissed: screen.dismiss()
        }
    }

    Component {
        id: results

        MatchResults {
            gate: screen.gate
            onDismissed: screen.dismiss()
            Component.onCompleted: screen.resultSeen = screen.play.over
        }
    }

    Component {
        id: razing

        Dialog {
            title: (screen.building.count > 0 ? qsTr("Cancel the %1?") : qsTr("Tear down the %1?")).arg(screen.building.label)
            text: screen.building.lore
            verb: screen.building.count > 0 ? qsTr("Take the gold back") : qsTr("Tear it down")
            tint: Theme.harm
            onDismissed: screen.dismiss()
            onAccepted: {
                screen.gate.desk.demolish(screen.plot);
                dismissed();
            }
        }
    }

    Component {
        id: resigning

        Dialog {
            title: qsTr("Resign the match?")
            text: qsTr("Your planets become nobody's. This cannot be undone.")
            verb: qsTr("Resign")
            tint: Theme.harm
            onDismissed: screen.dismiss()
            onAccepted: {
                const play = screen.play;
                dismissed();
                play.resign();
            }
        }
    }
}
