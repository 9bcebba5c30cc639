// The quests under way, and how far each has come.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Overlay {
    id: overlay

    required property ViewList quests

    objectName: "questsOverlay"

    Column {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: -20
        width: 720
        spacing: 16

        PageTitle {
            text: qsTr("Quests")
        }

        Prose {
            anchors.horizontalCenter: parent.horizontalCenter
            visible: overlay.quests.count === 0
            text: qsTr("None is under way. They are offered as a realm begins, and at Anchors.")
        }

        Repeater {
            model: overlay.quests

            Pressable {
                id: quest

                required property badgeView view

                width: 720
                height: Math.max(130, words.height + 40)
                notes: view.notes
                tipBeside: true
                passive: true
                Accessible.name: view.name + ". " + view.text + " " + view.count

                Pane {
                    anchors.fill: parent
                }

                Picture {
                    x: 14
                    anchors.verticalCenter: parent.verticalCenter
                    width: 104
                    height: 104
                    art: Art.emblem(quest.view.icon, Theme.arcane)
                }

                Column {
                    id: words

                    x: 132
                    width: parent.width - x - 28
                    anchors.verticalCenter: parent.verticalCenter
                    spacing: 6

                    Heading {
                        width: parent.width
                        text: quest.view.name
                        size: 27
                    }

                    Label {
                        width: parent.width
                        text: quest.view.text
                        size: 14
                    }

                    Rectangle {
                        width: parent.width
                        height: 18
                        color: Theme.night
                        border.color: Theme.edge

                        Rectangle {
                            x: 2
                            y: 2
                            width: (parent.width - 4) * Math.min(quest.view.fill, 1)
                            height: parent.height - 4
                            color: Qt.darker(Theme.arcane, 1.4)
                        }

                        Numeral {
                            anchors.centerIn: parent
                            text: quest.view.count
                            size: 12
                        }
                    }
                }
            }
        }
    }

    CloseButton {
        action: "quests"
        onActivated: overlay.dismissed()
    }
}
