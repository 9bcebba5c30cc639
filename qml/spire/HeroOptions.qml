// A captioned row of classes or factions, and what the selected one is about.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Column {
    id: options

    required property string caption
    required property ViewList list
    required property int selected
    required property optionView chosen

    signal picked(int index)

    width: 560
    spacing: 8

    Label {
        text: options.caption
        color: Theme.dimInk
        font.pixelSize: 13
    }

    Scroller {
        width: parent.width + 12
        height: Math.min(contentHeight, 130)
        contentHeight: tiles.height

        Grid {
            id: tiles

            columns: 5
            spacing: 8

            Repeater {
                model: options.list

                Pressable {
                    id: tile

                    required property optionView view
                    required property int index
                    readonly property bool selected: index === options.selected

                    objectName: options.objectName + index
                    width: (options.width - 32) / 5
                    height: 100
                    enabled: view.open
                    opacity: view.open ? 1 : 0.3
                    onActivated: options.picked(index)
                    Accessible.name: view.label

                    Panel {
                        anchors.fill: parent
                        lit: tile.lit
                        border.color: tile.lit ? Theme.light : tile.selected ? Theme.gold : Theme.edge
                        border.width: tile.lit || tile.selected ? 2 : 1
                    }

                    Icon {
                        anchors.horizontalCenter: parent.horizontalCenter
                        y: 12
                        name: tile.view.icon
                        colour: tile.selected ? Theme.gold : Theme.light
                        size: 52
                    }

                    Heading {
                        x: 4
                        y: 68
                        width: parent.width - 8
                        horizontalAlignment: Text.AlignHCenter
                        text: tile.view.label
                        wrapMode: Text.NoWrap
                        elide: Text.ElideRight
                        font.pixelSize: 19
                    }
                }
            }
        }
    }

    Pressable {
        id: about

        width: parent.width
        height: 250
        notes: options.chosen.notes
        tipBeside: true

        Panel {
            anchors.fill: parent
            border.color: about.lit && Attention.byKeyboard ? Theme.light : Theme.edge
        }

        Column {
            id: heading

            x: 18
            y: 10
            width: parent.width - 36

            Heading {
                text: options.chosen.label
                font.pixelSize: 28
            }

            Prose {
                width: parent.width
                text: options.chosen.lore
                font.pixelSize: 18
            }
        }

        Label {
            anchors.fill: parent
            anchors.margins: 18
            anchors.topMargin: heading.height + 20
            text: options.chosen.detail
            lineHeight: 1.2
            elide: Text.ElideRight
            fontSizeMode: Text.Fit
            minimumPixelSize: 10
            font.pixelSize: 15
        }
    }
}
