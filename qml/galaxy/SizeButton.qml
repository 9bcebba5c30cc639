// A size of world to choose.
import QtQuick
import EchoSpire

Pressable {
    id: button

    required property optionView view
    required property bool chosen

    height: 162
    Accessible.role: Accessible.RadioButton
    Accessible.name: view.label + ". " + view.detail
    Accessible.checked: chosen

    Panel {
        anchors.fill: parent
        edge: button.chosen ? Theme.gold : button.lit ? Theme.light : Theme.edge
        tint: button.chosen ? Theme.gold : Theme.light
        glow: button.chosen || button.lit ? 0.5 : 0
    }

    Icon {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 14
        name: button.view.icon
        colour: button.chosen ? Theme.gold : Theme.light
        size: 48
    }

    Heading {
        y: 66
        width: parent.width
        height: 30
        horizontalAlignment: Text.AlignHCenter
        text: button.view.label
        size: 23
    }

    Label {
        x: 4
        y: 98
        width: parent.width - 8
        height: 54
        horizontalAlignment: Text.AlignHCenter
        text: button.view.detail
        color: Theme.dimInk
        size: 12
        wrapMode: Text.NoWrap
        fontSizeMode: Text.Fit
        minimumPixelSize: 9
    }
}
