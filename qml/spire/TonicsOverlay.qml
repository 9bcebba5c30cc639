// The hero's tonics, to use or to throw away.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Overlay {
    id: overlay

    required property RunModel run

    signal used(int place)

    objectName: "tonicsOverlay"
    dimming: 0.97

    Column {
        anchors.centerIn: parent
        spacing: 24

        Heading {
            anchors.horizontalCenter: parent.horizontalCenter
            text: qsTr("Tonics: %1 of %2").arg(overlay.run.tonics.count).arg(overlay.run.tonicSlots)
        }

        Prose {
            anchors.horizontalCenter: parent.horizontalCenter
            text: overlay.run.tonics.count === 0 ? qsTr("Fights and shops yield them.") : qsTr("Pick one to use it. It costs no Energy, and is then gone.")
        }

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: 30

            Repeater {
                model: overlay.run.tonics

                Column {
                    id: tonic

                    required property cardView view
                    required property int index

                    spacing: 16

                    CardButton {
                        objectName: "useTonic" + tonic.index
                        card: tonic.view
                        key: tonic.index + 1
                        notes: (tonic.view.open ? "" : qsTr("Not now\nThis one works only in a fight.") + "\u001e") + tonic.view.notes
                        onActivated: {
                            if (tonic.view.open) {
                                overlay.used(tonic.index);
                            }
                        }
                    }

                    FigureButton {
                        objectName: "dropTonic" + tonic.index
                        width: Theme.cardWidth
                        icon: "trash-can"
                        text: qsTr("Throw away")
                        onActivated: overlay.run.dropTonic(tonic.index)
                    }
                }
            }
        }

        GlassButton {
            anchors.horizontalCenter: parent.horizontalCenter
            text: qsTr("Close")
            key: "T"
            primary: true
            onActivated: overlay.dismissed()
        }
    }
}
