// Many cards at once, to look at or to pick from. For a splice, it shows what would become of the card.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Overlay {
    id: overlay

    required property RunModel run
    readonly property CardBrowser browser: run.browser
    property int pointed: 0
    // The choice is put aside for a look at the fight.
    property bool peeking: false

    signal menuWanted

    objectName: "cardsOverlay"
    dimming: peeking ? 0 : browser.forced ? 0.72 : 0.9
    onDismissed: browser.forced ? menuWanted() : browser.close()

    PageTitle {
        y: overlay.browser.forced ? Theme.barHeight + 8 : 14
        visible: !overlay.peeking
        text: overlay.browser.title
        size: 36
    }

    Prose {
        anchors.centerIn: parent
        visible: overlay.browser.cards.count === 0
        text: qsTr("No cards.")
        size: 26
    }

    Scroller {
        id: scroller

        anchors.centerIn: parent
        anchors.horizontalCenterOffset: overlay.browser.splicing ? -170 : 0
        anchors.verticalCenterOffset: overlay.browser.forced ? 20 : 0
        width: grid.width + 12
        height: Math.min(contentHeight, parent.height - (overlay.browser.forced ? 190 : 150))
        visible: !overlay.peeking
        contentHeight: grid.height

        Grid {
            id: grid

            columns: overlay.browser.splicing ? 5 : Math.floor((overlay.width - 100) / 178)
            padding: 6 + 30 * Theme.textScale * Theme.textScale / 1.3

            Repeater {
                model: overlay.browser.cards
                onCountChanged: overlay.refocus()

                CardButton {
                    id: card

                    required property int index

                    objectName: "pick" + view.place
                    zoom: overlay.browser.splicing ? 0.88 : 0.94
                    dormant: Math.abs(y - scroller.contentY) > 1.6 * overlay.height
                    action: overlay.browser.picking && index < 10 ? "pick" + index : ""
                    passive: !overlay.browser.picking
                    notes: overlay.browser.splicing ? "" : view.notes
                    onLitChanged: overlay.pointed = lit ? index : overlay.pointed
                    onActivated: overlay.browser.pick(view.place)

                    Binding {
                        target: outcome
                        property: "art"
                        value: card.view.outcome
                        when: overlay.browser.splicing && card.index === overlay.pointed
                        restoreMode: Binding.RestoreNone
                    }

                    Panel {
                        anchors.horizontalCenter: parent.horizontalCenter
                        y: parent.height - 20
                        width: 70
                        height: 26
                        visible: card.view.price < 0

                        Price {
                            anchors.centerIn: parent
                            gold: card.view.price
                        }
                    }
                }
            }
        }
    }

    Column {
        x: parent.width / 2 + 320
        anchors.verticalCenter: parent.verticalCenter
        visible: overlay.browser.splicing
        spacing: 10

        Caption {
            anchors.horizontalCenter: parent.horizontalCenter
            text: qsTr("After the splice")
            size: 13
        }

        Picture {
            id: outcome

            objectName: "splicePreview"
            width: Theme.cardWidth * 1.5
            height: Theme.cardHeight * 1.5
        }
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: 24
        visible: overlay.browser.forced
        spacing: 10

        IconButton {
            objectName: "peek"
            icon: "eyeball"
            text: overlay.peeking ? qsTr("Back to the choice") : qsTr("Look at the fight")
            onActivated: overlay.peeking = !overlay.peeking
        }

        UndoButton {
            fight: overlay.run.fight
        }

        HintButton {
            adviser: overlay.run.adviser
        }
    }

    CloseButton {
        visible: !overlay.browser.forced
        text: overlay.browser.picking ? qsTr("Cancel") : qsTr("Close")
        action: overlay.browser.picking ? "" : overlay.browser.subject
        onActivated: overlay.dismissed()
    }
}
