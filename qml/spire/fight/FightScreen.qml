// A fight: both sides, the hand, the piles, and what flies between them.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Page {
    id: page

    required property RunModel run
    readonly property FightModel fight: run.fight
    readonly property bool picking: fight.aiming || fight.constructPrompt !== ""
    // An overlay lies over the hand.
    readonly property bool choosing: run.browser.forced
    readonly property bool dealing: fight.enemyTurn
    // The enemy that a dragged card is over, or else the one that is pointed at; -1 for none.
    readonly property int target: hand.dragged >= 0 ? (hand.dragAimed ? field.enemyAt(hand.mapToItem(field, hand.dragPlace)) : -1) : field.pointed

    function placeOf(item: Item): point {
        return item.mapToItem(page, item.width / 2, item.height / 2);
    }

    // Puts the focus where the next move is most likely.
    function lead(): void {
        favourite = fight.aiming ? field.likelyTarget() : hand.cardAt(hand.vacated);
        refocus();
    }

    function drop(card: int): void {
        if (target >= 0) {
            fight.playCardAt(card, target);
        } else if (hand.dragPlace.y < 0) {
            fight.playCard(card);
        }
    }

    objectName: "fightScreen"
    takesFocus: !Attention.watching && !choosing
    onPickingChanged: lead()
    onDealingChanged: lead()
    onTargetChanged: fight.aimAt(target)
    Keys.onEscapePressed: event => {
        event.accepted = fight.aiming || fight.warning || fight.animating;
        fight.cancel();
        fight.hurry();
    }
    Accessible.name: fight.title

    Connections {
        target: page.run

        function onChanged(): void {
            page.lead();
            page.fight.aimAt(page.target);
        }
    }

    Connections {
        target: page.fight

        function onTurnBegan(text: string): void {
            banner.show(text);
        }

        function onShuffled(): void {
            for (let i = 0; Theme.moving && i < 4; ++i) {
                page.fly(Art.cardBack(), page.placeOf(turnCorner.discardPile), 0, 0.2, "draw", false, 50 * i);
            }
        }
    }

    function fly(art: artView, from: point, tilt: real, size: real, to: string, played: bool, delay: int): void {
        const goal = to === "draw" ? heroCorner.drawPile : to === "discard" ? turnCorner.discardPile : field.hero;
        flyingCard.createObject(page, {
            "art": art,
            "start": from,
            "stop": played ? Qt.point(width / 2, height - 290) : from,
            "goal": placeOf(goal),
            "rotation": tilt,
            "scale": size,
            "played": played,
            "burns": to === "exhaust",
            "delay": delay
        });
    }

    HoverHandler {
        id: pointer
    }

    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        onPressed: {
            page.fight.cancel();
            page.fight.hurry();
        }
    }

    Prose {
        x: parent.width - width - 14
        y: 6
        width: 460
        height: 28
        horizontalAlignment: Text.AlignRight
        text: page.fight.title + " · " + qsTr("Turn %1").arg(page.fight.turn) + (page.fight.field.wardTask === "" ? "" : " · " + page.fight.field.wardTask)
        color: Theme.ink
        style: Text.Raised
        styleColor: Theme.night
        wrapMode: Text.NoWrap
        elide: Text.ElideMiddle
        fontSizeMode: Text.Fit
        minimumPixelSize: 13
    }

    Notice {
        objectName: "prompt"
        y: page.run.adviser.text === "" ? 4 : 46
        z: 3
        visible: page.picking
        icon: "targeted"
        text: page.fight.aiming ? qsTr("Choose an enemy") : page.fight.constructPrompt
    }

    Battlefield {
        id: field

        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(parent.width, 1500)
        height: Math.round(parent.height / 2) + 4
        fight: page.fight
        sparks: sparks
        target: page.fight.aiming || hand.dragAimed ? page.target : -1
    }

    HeroCorner {
        id: heroCorner

        enabled: !page.choosing
        x: Math.max(0, parent.width / 2 - 800)
        means: page.fight.means
        browser: page.run.browser
    }

    Hand {
        id: hand

        enabled: !page.choosing
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.horizontalCenterOffset: -14
        anchors.bottom: parent.bottom
        z: 1
        width: Math.min(parent.width - 400, 1180)
        fight: page.fight
        waiting: page.picking
        source: Qt.point(heroCorner.x + 50 - x, height - 50)
        onDropped: index => page.drop(index)
        onReleased: (face, to, played, order) => page.fly(face.art, page.placeOf(face), face.rotation, face.scale, to, played, 25 * order)
    }

    TurnCorner {
        id: turnCorner

        enabled: !page.choosing
        x: parent.width - width - heroCorner.x
        fight: page.fight
        browser: page.run.browser
    }

    Effects {
        id: sparks

        anchors.fill: parent
        z: 3
    }

    AimArrow {
        z: 3
        visible: page.fight.aiming || hand.dragAimed
        from: hand.aimedCard >= 0 ? Qt.point(hand.x + hand.placeOf(hand.aimedCard), hand.y - 10) : Qt.point(field.x + 220, field.height - 150)
        to: hand.dragged >= 0 ? hand.mapToItem(page, hand.dragPlace) : (Attention.byKeyboard || !pointer.hovered) ? field.mapToItem(page, field.middleOf(Math.max(page.target, 0))) : pointer.point.position
        locked: page.target >= 0
    }

    TurnBanner {
        id: banner
    }

    Component {
        id: flyingCard

        FlyingCard {
            z: 2
            onBurning: box => sparks.rise(box, "#ffa050", 22)
        }
    }
}
