// Left of the hand: the next draws, the class's meter, the Energy and the draw pile.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Item {
    id: corner

    required property MeansModel means
    required property CardBrowser browser
    readonly property Item drawPile: pile

    anchors.bottom: parent.bottom
    width: 184
    height: 232

    ClassMeter {
        x: 12
        y: 6
        width: 164
        means: corner.means
    }

    EnergyGem {
        x: 76
        y: 64
        energy: corner.means.energy
    }

    PileButton {
        id: pile

        objectName: "drawPile"
        x: 14
        y: 138
        title: qsTr("Draw pile")
        count: corner.means.drawCount
        action: "draw"
        onActivated: corner.browser.showPile("draw")
    }

    Column {
        x: 80
        anchors.bottom: parent.bottom
        anchors.bottomMargin: 8
        visible: corner.means.foreseen.count > 0
        spacing: 2

        Caption {
            width: 100
            text: qsTr("Next draws")
            size: 10
        }

        Row {
            spacing: Math.min(2, 104 / Math.max(corner.means.foreseen.count, 1) - 30)

            Repeater {
                model: corner.means.foreseen

                Badge {
                    size: 30
                }
            }
        }
    }
}
