// The menu inside a run, with the keys.
import QtQuick
import EchoSpire

Overlay {
    id: overlay

    required property RunModel run
    property bool confirming: false

    signal quit
    signal skipped

    Column {
        anchors.centerIn: parent
        width: 420
        spacing: 12

        Heading {
            anchors.horizontalCenter: parent.horizontalCenter
            text: overlay.run.heroName
        }

        Prose {
            anchors.horizontalCenter: parent.horizontalCenter
            bottomPadding: 12
            text: qsTr("Seed %1").arg(overlay.run.seed)
        }

        GlassButton {
            width: parent.width
            text: qsTr("Resume")
            strong: true
            primary: true
            onActivated: overlay.dismissed()
        }

        GlassButton {
            objectName: "toMenu"
            width: parent.width
            text: qsTr("Leave to the title")
            onActivated: overlay.quit()
        }

        GlassButton {
            objectName: "abandon"
            width: parent.width
            visible: overlay.run.room.kind !== "result"
            text: overlay.run.tutorial ? (overlay.confirming ? qsTr("Really skip it?") : qsTr("Skip the tutorial")) : overlay.confirming ? qsTr("End this run for good?") : qsTr("Abandon the run")
            onActivated: {
                if (overlay.confirming && overlay.run.tutorial) {
                    overlay.skipped();
                } else if (overlay.confirming) {
                    overlay.run.abandon();
                } else {
                    overlay.confirming = true;
                }
            }
        }

        Label {
            width: parent.width
            topPadding: 18
            horizontalAlignment: Text.AlignHCenter
            lineHeight: 1.4
            text: qsTr("Numbers pick a card, an enemy or an option. E ends the turn.\nQ innate ability · W ultimate · R faction ability · T tonics\nD deck · M map · A draw pile · S discard pile · X exhausted\nArrows and Enter work everywhere. F11 full screen.")
            color: Theme.dimInk
            font.pixelSize: 13
        }
    }
}
