// A captioned row of classes or factions, and what the selected one is about.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Pane {
    id: options

    required property string caption
    required property ViewList list
    required property int selected
    required property optionView chosen

    signal picked(int index)

    width: 420
    height: 530

    Icon {
        anchors.horizontalCenter: parent.horizontalCenter
        y: parent.height - 250
        opacity: 0.04
        name: options.chosen.icon
        colour: options.chosen.colour
        size: 220
    }

    Caption {
        y: 18
        width: parent.width
        horizontalAlignment: Text.AlignHCenter
        text: options.caption
    }

    Scroller {
        id: shelf

        x: 14
        y: 42
        width: parent.width - 20
        height: Math.min(contentHeight, 140)
        contentHeight: tiles.height

        Grid {
            id: tiles

            columns: 5
            padding: 4

            Repeater {
                model: options.list

                Pressable {
                    id: tile

                    required property optionView view
                    required property int index
                    readonly property bool selected: index === options.selected

                    objectName: options.objectName + index
                    width: 77
                    height: 100
                    enabled: view.open
                    opacity: view.open ? 1 : 0.3
                    onActivated: options.picked(index)
                    Accessible.role: Accessible.RadioButton
                    Accessible.name: view.label
                    Accessible.checked: selected

                    Glow {
                        anchors.centerIn: sign
                        width: 130
                        visible: tile.selected || tile.lit
                        colour: tile.view.colour
                    }

                    Medallion {
                        id: sign

                        anchors.horizontalCenter: parent.horizontalCenter
                        icon: tile.view.icon
                        colour: tile.view.colour
                        edge: tile.selected ? Theme.gold : Theme.edge
                        size: 70
                    }

                    Heading {
                        y: 68
                        width: parent.width
                        horizontalAlignment: Text.AlignHCenter
                        text: tile.view.label
                        color: tile.selected ? Theme.gold : Theme.dimInk
                        size: 17
                    }

                    Stone {
                        anchors.horizontalCenter: parent.horizontalCenter
                        y: 91
                        width: 10
                        visible: tile.selected
                    }
                }
            }
        }
    }

    Pressable {
        anchors.fill: parent
        anchors.margins: 24
        anchors.topMargin: shelf.y + shelf.height + 6
        notes: options.chosen.notes
        tipBeside: true
        passive: true
        Accessible.name: options.chosen.label + ". " + options.chosen.detail

        Column {
            id: heading

            width: parent.width
            spacing: 4

            PageTitle {
                text: options.chosen.label
                colour: options.chosen.colour
                size: 32
            }

            Prose {
                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                text: options.chosen.lore
                size: 18
            }
        }

        Label {
            anchors.fill: parent
            anchors.topMargin: heading.height + 12
            text: options.chosen.detail.split("\n").join("\n\n")
            elide: Text.ElideRight
            fontSizeMode: Text.Fit
            minimumPixelSize: 10
            size: 14
        }
    }
}
