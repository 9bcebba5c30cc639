// All the news that is kept, the latest first.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Overlay {
    id: overlay

    required property GalaxyGate gate

    objectName: "newsLog"
    Accessible.name: qsTr("News")
    Keys.onUpPressed: list.contentY = Math.max(list.contentY - 90, list.originY)
    Keys.onDownPressed: list.contentY = list.atYEnd ? list.contentY : list.contentY + 90

    Pane {
        anchors.centerIn: parent
        width: 760
        height: 620

        PageTitle {
            y: 18
            text: qsTr("News")
            size: 36
        }

        Prose {
            anchors.centerIn: parent
            visible: list.count === 0
            text: qsTr("Nothing has happened yet.")
        }

        ListView {
            id: list

            x: 30
            y: 90
            width: 700
            height: 450
            clip: true
            cacheBuffer: 0
            boundsBehavior: Flickable.StopAtBounds
            model: overlay.gate.room.news
            delegate: Pressable {
                id: entry

                required property optionView view

                width: 684
                height: 30
                passive: view.place < 0
                activeFocusOnTab: false
                onActivated: {
                    overlay.gate.chart.choose(view.place);
                    overlay.dismissed();
                }
                Accessible.name: view.label

                Line {
                    width: 84
                    height: 30
                    text: entry.view.detail
                    color: Theme.dimInk
                    size: 12
                }

                Icon {
                    x: 90
                    y: 5
                    name: entry.view.icon
                    colour: entry.view.colour
                    size: 20
                }

                Line {
                    x: 120
                    width: 560
                    height: 30
                    text: entry.view.label
                    color: entry.lit && !entry.passive ? Theme.gold : entry.view.marked ? Theme.ink : Theme.dimInk
                    size: 14
                }
            }

            ScrollMark {
                view: list
            }
        }

        CloseButton {
            onActivated: overlay.dismissed()
        }
    }
}
