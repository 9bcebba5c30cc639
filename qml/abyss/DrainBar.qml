// A bar in two layers: the front one drops at once, and a red one follows after a moment.
import QtQuick
import EchoSpire

Rectangle {
    id: bar

    required property real share
    property color from: "#2fa868"
    property color to: "#86e0a0"
    property real trail: 0

    onShareChanged: {
        trail = Math.max(trail, share);
        fall.to = share;
        drain.restart();
    }
    Component.onCompleted: trail = share
    radius: 3
    color: Theme.night
    border.color: Qt.darker(Theme.bronze, 1.15)

    SequentialAnimation {
        id: drain

        PauseAnimation { duration: 450 }
        NumberAnimation { id: fall; target: bar; property: "trail"; duration: 350; easing.type: Easing.InQuad }
    }

    Rectangle {
        objectName: "trail"
        x: 2
        y: 2
        width: (parent.width - 4) * bar.trail
        height: parent.height - 4
        color: "#e03848"
    }

    Rectangle {
        x: 2
        y: 2
        width: (parent.width - 4) * bar.share
        height: parent.height - 4
        gradient: Gradient {
            orientation: Gradient.Horizontal

            GradientStop {
                position: 0
                color: bar.from
            }

            GradientStop {
                position: 1
                color: bar.to
            }
        }

        Rectangle {
            width: parent.width
            height: parent.height * 0.4
            color: "#28ffffff"
        }
    }
}
