// A captioned list of classes or factions, of which one is selected.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Column {
    id: options

    required property string caption
    required property ViewList list
    property int selected: 0

    width: 520
    spacing: 6

    Label {
        text: options.caption
        color: Theme.dimInk
        font.pixelSize: 13
    }

    Scroller {
        width: parent.width + 12
        height: Math.min(contentHeight, 340)
        contentHeight: buttons.height

        Column {
            id: buttons

            spacing: 8

            Repeater {
                model: options.list

                OptionButton {
                    required property int index

                    objectName: options.objectName + index
                    width: options.width
                    primary: false
                    selected: index === options.selected
                    onActivated: options.selected = index
                }
            }
        }
    }
}
