// A room that offers one of a few cards or relics: a fight's reward, or a treasure.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

RoomPage {
    id: page

    veil: 0.55

    Glow {
        anchors.centerIn: parent
        width: 1100
        height: 620
        colour: Theme.gold
        opacity: 0.3
    }

    Column {
        anchors.centerIn: parent
        width: parent.width
        spacing: 12

        PageTitle {
            width: 480
            text: page.room.title
            size: 46
        }

        Prose {
            anchors.horizontalCenter: parent.horizontalCenter
            width: 1100
            horizontalAlignment: Text.AlignHCenter
            text: page.room.text
        }

        Label {
            anchors.horizontalCenter: parent.horizontalCenter
            width: 1100
            visible: text !== ""
            horizontalAlignment: Text.AlignHCenter
            text: page.room.report
            color: Theme.gold
            size: 14
        }

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: 12

            Repeater {
                model: page.room.finds

                IconButton {
                    required property optionView view

                    height: 40
                    icon: view.icon
                    text: view.label
                    tint: Theme.gold
                    notes: view.notes
                    passive: true
                }
            }
        }

        Statue {
            anchors.horizontalCenter: parent.horizontalCenter
            visible: page.room.offers.count === 0
            view: page.room.figure
        }

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            topPadding: 8
            bottomPadding: 10
            spacing: page.room.offers.count > 4 ? 4 : 30

            Repeater {
                model: page.room.offers

                CardButton {
                    id: ware

                    required property int index

                    objectName: "offer" + view.place
                    enabled: !view.taken
                    zoom: Math.min(1.3, (page.width - 80) / page.room.offers.count / (Theme.cardWidth + 4))
                    action: index < 10 ? "pick" + index : ""
                    onActivated: page.room.take(view.place)
                    transform: Scale {
                        origin.x: ware.width / 2

                        SequentialAnimation on xScale {
                            PropertyAction {
                                value: 0.02
                            }

                            PauseAnimation {
                                duration: (60 + 90 * Math.max(ware.index, 0)) * Theme.stride
                            }

                            NumberAnimation {
                                to: 1
                                duration: 200 * Theme.stride
                                easing.type: Easing.OutCubic
                            }
                        }
                    }
                }
            }
        }

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: 8

            Repeater {
                model: page.room.options

                IconButton {
                    required property optionView view
                    required property int index

                    objectName: "option" + index
                    available: view.open
                    icon: view.icon
                    text: view.label
                    notes: Theme.note(view.label, view.detail)
                    onActivated: page.room.choose(index)
                }
            }
        }

        LeaveButton {
            anchors.horizontalCenter: parent.horizontalCenter
            room: page.room
        }
    }
}
