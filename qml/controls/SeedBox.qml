// Where a seed can be typed. Left empty, it stands for a random one.
import QtQuick
import EchoSpire

TextBox {
    objectName: "seed"
    title: qsTr("Seed")
    placeholder: qsTr("Seed: random")
    maximumLength: 24
}
