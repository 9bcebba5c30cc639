// Announces a turn for a moment.
import QtQuick
import EchoSpire

Item {
    id: banner

    function show(text: string): void {
        title.text = text;
        flash.restart();
    }

    anchors.horizontalCenter: parent.horizontalCenter
    y: 50
    width: 420
    height: 70
    visible: opacity > 0
    opacity: 0

    Glow {
        anchors.centerIn: parent
        width: 620
        height: 150
        colour: Theme.night
    }

    PageTitle {
        id: title

        colour: Theme.gold
        size: 44
    }

    SequentialAnimation {
        id: flash

        NumberAnimation { target: banner; property: "opacity"; to: 1; duration: 140 * Theme.pace }
        PauseAnimation { duration: 450 * Theme.pace }
        NumberAnimation { target: banner; property: "opacity"; to: 0; duration: 320 * Theme.pace }
    }
}
