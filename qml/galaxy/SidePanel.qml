// The chosen planet or the fleet that is being made up, and under it the end of the turn.
import QtQuick
import EchoSpire

Strip {
    id: panel

    required property GalaxyGate gate
    readonly property MatchPlay play: gate.play
    readonly property bool aiming: gate.chart.aiming

    signal plotChosen(int index, optionView view)
    signal resultsWanted

    width: 336

    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
        onWheel: wheel => wheel.accepted = true
    }

    Rectangle {
        width: 1
        height: parent.height
        color: Qt.darker(Theme.bronze, 1.3)
    }

    PlanetPane {
        x: 12
        y: 4
        width: 316
        height: foot.y - 12
        visible: !panel.aiming
        gate: panel.gate
        onPlotChosen: (index, view) => panel.plotChosen(index, view)
    }

    FleetOrder {
        x: 16
        y: 8
        width: 308
        visible: panel.aiming
        chart: panel.gate.chart
    }

    Row {
        id: foot

        x: 16
        y: parent.height - 62
        spacing: 8

        IconButton {
            objectName: "undo"
            height: 46
            icon: "anticlockwise-rotation"
            title: qsTr("Undo the last order")
            action: "undo"
            repeats: true
            available: panel.play.canUndo
            onActivated: panel.play.undo()
        }

        GlassButton {
            objectName: "endCycle"
            width: 254
            visible: !panel.play.over && !panel.play.deserted
            action: "endTurn"
            available: panel.play.commands
            strong: !panel.play.ready && !panel.aiming
            text: !panel.play.commands ? qsTr("You are out") : panel.play.ready ? qsTr("Waiting for the others") : qsTr("End the cycle")
            notes: panel.play.ready ? Theme.note(qsTr("You are ready"), qsTr("Press again if you need more time.")) : ""
            onActivated: panel.play.endTurn()
        }

        GlassButton {
            objectName: "showResults"
            width: 254
            visible: panel.play.over || panel.play.deserted
            text: panel.play.over ? qsTr("Results") : qsTr("See how it ends")
            strong: true
            onActivated: panel.play.over ? panel.resultsWanted() : panel.play.resign()
        }
    }
}
