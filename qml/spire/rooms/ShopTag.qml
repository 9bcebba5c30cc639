// The price under a ware, or that it is sold.
import QtQuick
import EchoSpire

Price {
    required property cardView view

    anchors.horizontalCenter: parent.horizontalCenter
    gold: view.price
    affordable: view.open
    text: view.taken ? qsTr("Sold") : view.price
}
