// A room that offers cards or relics: a fight's reward, a treasure, a shop.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Page {
    id: page

    required property RoomModel room
    readonly property bool shop: room.kind === "shop"

    objectName: room.kind + "Screen"

    Connections {
        target: page.room

        function onChanged(): void {
            page.refocus();
        }
    }

    Column {
        anchors.centerIn: parent
        spacing: page.shop ? 16 : 22

        Column {
            anchors.horizontalCenter: parent.horizontalCenter

            Heading {
                anchors.horizontalCenter: parent.horizontalCenter
                text: page.room.title
                font.pixelSize: 48
            }

            Prose {
                anchors.horizontalCenter: parent.horizontalCenter
                width: 1000
                horizontalAlignment: Text.AlignHCenter
                text: page.room.text
            }

            Label {
                anchors.horizontalCenter: parent.horizontalCenter
                width: 1000
                visible: text !== ""
                topPadding: 6
                horizontalAlignment: Text.AlignHCenter
                text: page.room.report
                color: Theme.gold
            }
        }

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: 16

            Repeater {
                model: page.room.finds

                Pressable {
                    id: find

                    required property optionView view

                    width: found.width + 36
                    height: 46
                    notes: view.notes

                    Panel {
                        anchors.fill: parent
                        lit: find.lit
                    }

                    Figure {
                        id: found

                        anchors.centerIn: parent
                        icon: find.view.icon
                        text: find.view.label
                        colour: Theme.gold
                        size: 26
                    }
                }
            }
        }

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            topPadding: 10
            spacing: page.room.offers.count > 5 ? 12 : 40

            Repeater {
                model: page.room.offers

                Column {
                    id: offer

                    required property offerView view
                    required property int index

                    z: ware.lit ? 1 : 0
                    spacing: 12
                    enabled: !view.taken
                    opacity: view.taken ? 0.15 : 1

                    CardButton {
                        id: ware

                        objectName: "offer" + offer.index
                        card: offer.view.card
                        zoom: Math.min(1.3, (page.width - 60) / page.room.offers.count / (Theme.cardWidth + (page.room.offers.count > 5 ? 14 : 36)))
                        key: offer.index < 9 ? offer.index + 1 : ""
                        onActivated: page.room.take(offer.index)
                    }

                    Figure {
                        anchors.horizontalCenter: parent.horizontalCenter
                        visible: page.shop
                        icon: "two-coins"
                        text: offer.view.taken ? qsTr("Sold") : offer.view.price
                        colour: offer.view.card.open ? Theme.gold : Theme.edge
                    }
                }
            }
        }

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: 10

            Repeater {
                model: page.room.options

                OptionButton {
                    required property int index

                    objectName: "option" + index
                    width: 198
                    height: 124
                    onActivated: page.room.choose(index)
                }
            }
        }

        GlassButton {
            objectName: "leave"
            anchors.horizontalCenter: parent.horizontalCenter
            text: page.room.leaveText
            key: "L"
            primary: true
            onActivated: page.room.leave()
        }
    }
}
