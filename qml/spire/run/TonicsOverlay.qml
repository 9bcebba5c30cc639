// The hero's tonics, to use or to throw away.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Overlay {
    id: overlay

    required property RunModel run

    objectName: "tonicsOverlay"

    Column {
        anchors.centerIn: parent
        width: parent.width
        spacing: 20

        PageTitle {
            text: qsTr("Tonics: %1 of %2").arg(overlay.run.tonics.count).arg(overlay.run.tonicSlots)
        }

        Prose {
            anchors.horizontalCenter: parent.horizontalCenter
            text: overlay.run.tonics.count === 0 ? qsTr("Fights and shops yield them.") : qsTr("Pick one to use it. It costs no Energy, and is then gone.")
        }

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: 16

            Repeater {
                model: overlay.run.tonics

                Column {
                    id: tonic

                    required property cardView view
                    required property int index

                    z: bottle.lit ? 1 : 0
                    spacing: 24

                    CardButton {
                        id: bottle

                        objectName: "useTonic" + tonic.index
                        view: tonic.view
                        action: "pick" + tonic.index
                        notes: (view.open ? "" : Theme.note(qsTr("Not now"), qsTr("This one works only in a fight."))) + view.notes
                        passive: !view.open
                        onActivated: {
                            overlay.dismissed();
                            overlay.run.useTonic(tonic.index);
                        }
                    }

                    IconButton {
                        objectName: "dropTonic" + tonic.index
                        anchors.horizontalCenter: parent.horizontalCenter
                        icon: "trash-can"
                        text: qsTr("Throw away")
                        tint: Theme.harm
                        onActivated: overlay.run.dropTonic(tonic.index)
                    }
                }
            }
        }
    }

    CloseButton {
        action: "tonics"
        onActivated: overlay.dismissed()
    }
}
