// A dark band across the stage, with a metal line under it.
import QtQuick
import EchoSpire

Rectangle {
    gradient: Gradient {
        GradientStop {
            position: 0
            color: "#171a2e"
        }

        GradientStop {
            position: 1
            color: "#0a0b16"
        }
    }

    Rectangle {
        anchors.bottom: parent.bottom
        width: parent.width
        height: 1
        color: Qt.darker(Theme.bronze, 1.3)
    }
}
