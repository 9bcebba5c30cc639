// The button at the foot of an overlay.
import QtQuick
import EchoSpire

GlassButton {
    objectName: "close"
    anchors.horizontalCenter: parent.horizontalCenter
    anchors.bottom: parent.bottom
    anchors.bottomMargin: 20
    text: qsTr("Close")
    primary: true
}
