// Many cards at once, to look at or to pick from.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Overlay {
    id: overlay

    required property CardBrowser browser

    objectName: "cardsOverlay"
    // A choice in a fight depends on the board, which must stay readable.
    dimming: browser.forced ? 0.72 : 0.93
    onDismissed: browser.close()

    Heading {
        anchors.horizontalCenter: parent.horizontalCenter
        y: overlay.browser.forced ? Theme.barHeight + 24 : 22
        text: overlay.browser.title
    }

    Prose {
        anchors.centerIn: parent
        visible: overlay.browser.cards.count === 0
        text: qsTr("No cards.")
    }

    Scroller {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: overlay.browser.forced ? (parent.height - 164 - height) / 2 + 60 : 4
        width: grid.width + 12
        height: Math.min(contentHeight, parent.height - 164)
        contentHeight: grid.height

        Grid {
            id: grid

            columns: 6
            spacing: 22
            padding: 20

            Repeater {
                model: overlay.browser.cards
                onCountChanged: overlay.refocus()

                CardButton {
                    required property cardView view
                    required property int index

                    objectName: "pick" + view.place
                    card: view
                    key: overlay.browser.picking && index < 9 ? index + 1 : ""
                    onActivated: overlay.browser.pick(view.place)
                }
            }
        }
    }

    GlassButton {
        objectName: "closeCards"
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: 20
        visible: !overlay.browser.forced
        text: overlay.browser.picking ? qsTr("Cancel") : qsTr("Close")
        key: overlay.browser.picking ? "" : "D"
        primary: true
        onActivated: overlay.dismissed()
    }
}
