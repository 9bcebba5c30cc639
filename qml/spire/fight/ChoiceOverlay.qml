// The cards that a fight waits for a pick from, laid over the hand so that the fighters stay in view.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Page {
    id: overlay

    required property RunModel run
    readonly property CardBrowser browser: run.browser
    readonly property real zoom: Math.max(0.66, Math.min(0.8, (width - 70) / Math.max(browser.cards.count, 1) / Theme.cardWidth))

    signal menuWanted

    objectName: "choiceOverlay"

    Strip {
        y: parent.height - height
        width: parent.width
        height: Math.max(scroller.height + 44, 252)

        Rule {
            anchors.verticalCenter: parent.top
            width: parent.width
            colour: Theme.gold
        }

        Heading {
            x: 150
            y: 8
            width: parent.width - 300
            height: 34
            horizontalAlignment: Text.AlignHCenter
            text: overlay.browser.title
            color: Theme.gold
            size: 26
        }

        Scroller {
            id: scroller

            anchors.horizontalCenter: parent.horizontalCenter
            y: 40
            z: 1
            width: grid.width + 12
            height: Math.min(contentHeight, 430)
            contentHeight: grid.height

            Grid {
                id: grid

                readonly property bool deep: overlay.browser.cards.count > 20

                columns: deep ? 9 : 10
                padding: deep ? 44 : 0

                Repeater {
                    model: overlay.browser.cards
                    onCountChanged: overlay.refocus()

                    CardButton {
                        required property int index

                        objectName: "pick" + view.place
                        zoom: overlay.zoom
                        origin: grid.deep ? Item.Center : Item.Bottom
                        action: index < 10 ? "pick" + index : ""
                        onActivated: overlay.browser.pick(view.place)
                    }
                }
            }
        }

        Row {
            x: parent.width - width - 12
            y: 10
            spacing: 6

            UndoButton {
                fight: overlay.run.fight
            }

            HintButton {
                adviser: overlay.run.adviser
            }

            IconButton {
                icon: "cog"
                title: qsTr("Menu")
                onActivated: overlay.menuWanted()
            }
        }
    }
}
