// A card that has left the hand: it shows itself if it was played, flies to its pile or burns, and removes itself.
import QtQuick
import EchoSpire

CardFace {
    id: card

    required property point start
    required property point stop
    required property point goal
    required property bool played
    required property bool burns
    required property int delay
    property real shown: 0
    property real flown: 0

    signal burning(rect box)

    x: start.x + (stop.x - start.x) * shown + (goal.x - stop.x) * flown - width / 2
    y: start.y + (stop.y - start.y) * shown + (goal.y - stop.y) * flown - 90 * Math.sin(Math.PI * flown) - height / 2
    // As in the hand, whose picture it takes over.
    sharpness: Theme.liftedZoom
    glow: burns ? "#ff9040" : played ? Theme.gold : "transparent"

    SequentialAnimation {
        running: true
        onFinished: card.destroy()

        PauseAnimation {
            duration: card.delay * Theme.stride
        }

        ParallelAnimation {
            NumberAnimation { target: card; property: "shown"; to: 1; duration: card.played ? 140 * Theme.stride : 0; easing.type: Easing.OutCubic }
            NumberAnimation { target: card; property: "rotation"; to: 0; duration: card.played ? 140 * Theme.stride : 0 }
            NumberAnimation { target: card; property: "scale"; to: Math.min(card.scale, 0.8); duration: card.played ? 140 * Theme.stride : 0 }
        }

        PauseAnimation {
            duration: card.played ? 150 * Theme.stride : 0
        }

        ScriptAction {
            script: {
                if (card.burns) {
                    Speaker.play("exhaust");
                    card.burning(card.mapToItem(card.parent, 0, 0, card.width, card.height));
                }
            }
        }

        ParallelAnimation {
            NumberAnimation { target: card; property: "flown"; to: card.burns ? 0 : 1; duration: 320 * Theme.stride; easing.type: Easing.InQuad }
            NumberAnimation { target: card; property: "scale"; to: card.burns ? 0.9 : 0.16; duration: 320 * Theme.stride; easing.type: Easing.OutQuad }
            NumberAnimation { target: card; property: "rotation"; to: card.burns ? 0 : 70; duration: 320 * Theme.stride }
            NumberAnimation { target: card; property: "opacity"; to: card.burns ? 0 : 1; duration: 320 * Theme.stride }
        }
    }
}
