// Many cards at once, to look at or to pick from. For a splice, it shows what would become of the card.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Overlay {
    id: overlay

    required property CardBrowser browser
    property int pointed: 0

    objectName: "cardsOverlay"
    onDismissed: browser.close()

    PageTitle {
        y: 14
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
        width: grid.width + 12
        height: Math.min(contentHeight, parent.height - 156)
        contentHeight: grid.height

        Grid {
            id: grid

            columns: overlay.browser.splicing ? 5 : Math.floor((overlay.width - 100) / 178)
            padding: 16 + 15 * Preferences.textSize
            spacing: 2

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

    CloseButton {
        text: overlay.browser.picking ? qsTr("Cancel") : qsTr("Close")
        action: overlay.browser.picking ? "" : overlay.browser.subject
        onActivated: overlay.dismissed()
    }
}
