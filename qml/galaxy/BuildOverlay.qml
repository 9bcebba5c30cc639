// What can be built in an empty slot.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Overlay {
    id: overlay

    required property GalaxyGate gate

    objectName: "buildOverlay"
    dimming: 0.6
    Accessible.name: title.text

    Pane {
        anchors.centerIn: parent
        width: 920
        height: column.height + 52

        Column {
            id: column

            anchors.centerIn: parent
            width: 852
            spacing: 12

            PageTitle {
                id: title

                text: qsTr("Build on %1").arg(overlay.gate.desk.planet.star.name)
                size: 34
            }

            IconText {
                anchors.horizontalCenter: parent.horizontalCenter
                icon: "two-coins"
                text: qsTr("You have %1 gold").arg(overlay.gate.room.own.gold)
                colour: Theme.gold
            }

            Grid {
                columns: 2
                spacing: 10

                Repeater {
                    model: overlay.gate.desk.offers

                    OptionButton {
                        required property int index

                        objectName: "building" + index
                        action: "pick" + index
                        onActivated: {
                            overlay.gate.desk.build(index);
                            overlay.dismissed();
                        }
                    }
                }
            }

            GlassButton {
                objectName: "close"
                anchors.horizontalCenter: parent.horizontalCenter
                text: qsTr("Close")
                primary: true
                onActivated: overlay.dismissed()
            }
        }
    }
}
