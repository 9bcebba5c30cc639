// An open match, in whichever stage it is.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

FocusScope {
    id: screen

    required property Game game
    readonly property GalaxyGate gate: game.galaxy

    signal sheetWanted(string name)

    objectName: "matchScreen"
    anchors.fill: parent
    focus: true

    PageHolder {
        focus: true
        page: screen.gate.play.stage === "map" ? command : screen.gate.play.stage === "handOver" ? handOver : screen.gate.play.stage === "waiting" ? waiting : null
    }

    Component {
        id: command

        CommandPage {
            gate: screen.gate
            onSheetWanted: name => screen.sheetWanted(name)
        }
    }

    Component {
        id: handOver

        HandOver {
            gate: screen.gate
        }
    }

    Component {
        id: waiting

        WaitingRoom {
            game: screen.game
        }
    }
}
