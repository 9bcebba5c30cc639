// The shop: its keeper, cards, relics and tonics, and what it does to the deck.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

RoomPage {
    id: page

    Item {
        anchors.centerIn: parent
        width: Theme.stageWidth
        height: Theme.stageHeight - Theme.barHeight

        Statue {
            x: 4
            y: 60
            view: page.room.figure
            size: 300
        }

        Column {
            x: 18
            y: 356
            width: 272
            spacing: 8

            PageTitle {
                text: page.room.title
                size: 32
            }

            Prose {
                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                text: page.room.text
                size: 18
            }
        }

        Pane {
            id: counter

            x: 308
            y: 44
            width: 956
            height: 614

            Row {
                anchors.horizontalCenter: parent.horizontalCenter
                y: 18
                z: 1

                Repeater {
                    model: page.room.offers

                    CardButton {
                        id: card

                        objectName: "offer" + view.place
                        enabled: !view.taken
                        opacity: view.taken ? 0.25 : 1
                        zoom: Math.min(0.98, (counter.width - 40) / page.room.offers.count / Theme.cardWidth)
                        action: view.place < 10 ? "pick" + view.place : ""
                        onActivated: page.room.take(view.place)
                        Accessible.name: view.spoken + " " + qsTr("%1 gold").arg(view.price)

                        ShopTag {
                            y: parent.height + 6
                            z: -1
                            view: card.view
                        }
                    }
                }
            }

            Rule {
                anchors.horizontalCenter: parent.horizontalCenter
                y: 302
                width: 860
            }

            Row {
                anchors.horizontalCenter: parent.horizontalCenter
                y: 316

                Repeater {
                    model: page.room.trinkets

                    Pressable {
                        id: trinket

                        required property cardView view

                        objectName: "offer" + view.place
                        width: Math.min(200, (counter.width - 40) / page.room.trinkets.count)
                        height: 140
                        enabled: !view.taken
                        opacity: view.taken ? 0.25 : 1
                        notes: Theme.note(view.name, view.text) + view.notes
                        action: view.place < 10 ? "pick" + view.place : ""
                        onActivated: page.room.take(view.place)
                        Accessible.name: view.spoken + " " + qsTr("%1 gold").arg(view.price)

                        Glow {
                            anchors.centerIn: thing
                            width: 150
                            colour: trinket.view.colour
                            opacity: trinket.lit ? 0.9 : 0.35
                        }

                        Picture {
                            id: thing

                            anchors.horizontalCenter: parent.horizontalCenter
                            width: 90
                            height: 90
                            art: trinket.view.emblem
                            scale: trinket.lit ? 1.1 : 1
                        }

                        KeyCap {
                            x: thing.x + thing.width
                            y: 6
                            key: trinket.key
                        }

                        Heading {
                            y: 88
                            width: parent.width
                            horizontalAlignment: Text.AlignHCenter
                            text: trinket.view.name
                            size: 19
                        }

                        ShopTag {
                            y: 116
                            view: trinket.view
                        }
                    }
                }
            }

            Row {
                anchors.horizontalCenter: parent.horizontalCenter
                y: 472
                spacing: 6

                Repeater {
                    model: page.room.options

                    ShopService {
                        required property int index

                        objectName: "option" + index
                        width: Math.min(190, (counter.width - 34) / page.room.options.count - 6)
                        onActivated: page.room.choose(index)
                    }
                }
            }
        }

        LeaveButton {
            x: 44
            y: 596
            width: 220
            room: page.room
        }
    }
}
