// The hand, as a fan whose cards lift when pointed at and can be dragged out.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Item {
    id: hand

    required property FightModel fight
    // The number keys pick something else for now.
    required property bool waiting
    // Where new cards come from.
    required property point source
    readonly property int count: fight.hand.cards.count
    // A large hand first shrinks, and only then overlaps.
    readonly property real zoom: Math.max(0.74, Math.min(0.88, width / Math.max(count, 1) / Theme.cardWidth * 1.08))
    readonly property real pitch: Math.min(Theme.cardWidth * zoom * 0.92, (width - Theme.cardWidth * zoom) / Math.max(count - 1, 1))
    // How far the outer cards can give way.
    readonly property real slack: Math.max(0, placeOf(0) - Theme.cardWidth * zoom / 2)
    // The place that the last card was played from.
    property int vacated: 0
    property int pointed: -1
    property int dragged: -1
    property bool dragAimed: false
    property point dragPlace
    // The card that an arrow starts from, or -1.
    readonly property int aimedCard: dragAimed ? dragged : fight.raisedCard

    signal dropped(int index)
    signal released(CardFace face, string to, bool played, int order)

    function cardAt(index: int): Item {
        return cards.itemAt(Math.min(index, count - 1));
    }

    function placeOf(index: int): real {
        return width / 2 + (index - (count - 1) / 2) * pitch;
    }

    height: 232
    Accessible.role: Accessible.List
    Accessible.name: qsTr("Hand")

    Connections {
        target: hand.fight.hand

        function onLeaving(index: int, to: string, played: bool): void {
            const card = cards.itemAt(index) as HandCard;
            hand.vacated = played ? index : 0;
            hand.pointed = hand.dragged = -1;
            hand.dragAimed = false;
            if (card && card.dealt && Theme.moving) {
                hand.released(card.face, to, played, played ? 0 : hand.count - 1 - index);
            }
        }
    }

    Repeater {
        id: cards

        model: hand.fight.hand.cards

        HandCard {
            required property int index
            readonly property real gap: hand.pointed < 0 || index === hand.pointed ? 0 : (Theme.cardWidth * (Theme.liftedZoom + hand.zoom) / 2 - hand.pitch - 40) / (index - hand.pointed)

            objectName: "card" + index
            x: hand.placeOf(index) - width / 2
            width: hand.pitch
            height: hand.height
            bend: (index - (hand.count - 1) / 2) / Math.max((hand.count - 1) / 2, 3)
            nudge: Math.max(hand.placeOf(0) - hand.slack, Math.min(hand.placeOf(index) + gap * 0.9, hand.placeOf(hand.count - 1) + hand.slack)) - hand.placeOf(index)
            zoom: hand.zoom
            source: hand.source
            dragPlace: hand.dragPlace
            due: !hand.fight.withholding
            primary: view.open && !quiet && !hand.fight.enemyTurn
            raised: index === hand.fight.raisedCard
            quiet: hand.waiting || (hand.dragged >= 0 && !dragging)
            action: !hand.waiting && index >= 0 && index < 10 ? "pick" + index : ""
            onLiftedChanged: hand.pointed = lifted ? index : hand.pointed === index ? -1 : hand.pointed
            onActivated: hand.fight.playCard(index)
            onDragged: place => {
                if (hand.dragged !== index) {
                    hand.fight.cancel();
                    Speaker.play("lift");
                }
                hand.dragPlace = hand.mapFromItem(null, place);
                hand.dragAimed = view.aimed && view.open;
                hand.dragged = index;
            }
            onDropped: hand.dropped(index)
            onDraggingChanged: {
                if (!dragging) {
                    hand.dragged = -1;
                    hand.dragAimed = false;
                }
            }
        }
    }
}
