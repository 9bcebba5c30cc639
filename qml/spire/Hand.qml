// The hand, as a shallow fan whose cards lift when pointed at.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Item {
    id: hand

    required property ViewList cards
    // The card that stays lifted while its target is chosen, or -1.
    required property int raised
    // The number keys pick something else for now.
    required property bool waiting
    // A large hand first shrinks, and only then overlaps.
    readonly property real zoom: Math.max(0.78, Math.min(1, width / Math.max(cards.count, 1) / Theme.cardWidth))
    readonly property real pitch: Math.min(Theme.cardWidth * zoom + 6, (width - Theme.cardWidth * zoom) / Math.max(cards.count - 1, 1))

    signal picked(int index)

    height: Theme.cardHeight + 20

    Repeater {
        model: hand.cards

        // The slot stays put under the pointer while the face moves, so that hovering never flickers.
        Pressable {
            id: slot

            required property cardView view
            required property int index
            readonly property real offset: index - (hand.cards.count - 1) / 2
            readonly property bool lifted: lit || index === hand.raised
            property real shownOffset: offset
            property real arrival

            objectName: "card" + index
            x: hand.width / 2 + offset * hand.pitch - width / 2
            z: lifted ? 1 : 0
            width: hand.pitch
            height: hand.height
            notes: hand.waiting ? "" : view.notes
            key: !hand.waiting && index >= 0 && index < 10 ? (index + 1) % 10 : ""
            tipBeside: true
            primary: view.open
            onActivated: hand.picked(index)
            Accessible.name: view.name + ". " + view.text

            Behavior on shownOffset {
                NumberAnimation {
                    duration: Theme.quick
                }
            }

            SequentialAnimation on arrival {
                PauseAnimation {
                    duration: 45 * Math.max(slot.index, 0)
                }

                NumberAnimation {
                    to: 1
                    duration: Theme.steady
                    easing.type: Easing.OutCubic
                }
            }

            CardFace {
                id: face

                property real lift: slot.lifted ? 1 : 0

                x: (slot.width - width) / 2 + (slot.shownOffset - slot.offset) * hand.pitch - 260 * (1 - slot.arrival)
                y: (1 - lift) * slot.shownOffset * slot.shownOffset * 0.7 - lift * 22 + 90 * (1 - slot.arrival)
                rotation: (1 - lift) * slot.shownOffset * 1.3
                scale: hand.zoom + (1.2 - hand.zoom) * lift
                opacity: slot.arrival
                view: slot.view
                lit: slot.lifted

                Behavior on lift {
                    NumberAnimation {
                        duration: Theme.quick
                    }
                }

                KeyHint {
                    anchors.horizontalCenter: parent.horizontalCenter
                    anchors.bottom: parent.top
                    anchors.bottomMargin: 2
                    text: slot.key
                }
            }
        }
    }
}
