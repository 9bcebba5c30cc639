// Everything in the game as cards, to search and to read.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Sheet {
    id: page

    required property Compendium compendium
    property int chosen: 0

    objectName: "compendiumScreen"
    title: qsTr("Compendium")
    dimming: 0.8

    Connections {
        target: page.compendium

        function onChanged(): void {
            page.chosen = 0;
        }
    }

    Row {
        x: 40
        y: 88
        spacing: 12

        TextBox {
            objectName: "search"
            width: 262
            height: 36
            title: qsTr("Search names and rules")
            maximumLength: 80
            size: 14
            onTextChanged: page.compendium.search(text)
        }

        Segments {
            objectName: "section"
            names: page.compendium.sections
            chosen: page.compendium.section
            onPicked: index => page.compendium.pickSection(index)
        }

        Scroller {
            width: 420
            height: 44
            contentHeight: owners.height

            Grid {
                id: owners

                columns: 10
                spacing: 5

                Repeater {
                    model: page.compendium.owners

                    IconButton {
                        id: owner

                        required property optionView view
                        required property int index

                        objectName: "owner" + index
                        icon: view.icon
                        title: view.label
                        tint: view.colour
                        selected: index === page.compendium.owner
                        onActivated: page.compendium.pickOwner(index)

                        Stone {
                            anchors.horizontalCenter: parent.horizontalCenter
                            anchors.verticalCenter: parent.bottom
                            visible: owner.selected
                        }
                    }
                }
            }
        }
    }

    Prose {
        x: 40
        y: 340
        width: 880
        visible: page.compendium.found === 0
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Nothing fits that.")
        size: 26
    }

    Grid {
        x: 34
        y: 142
        columns: 5
        spacing: 2

        WheelHandler {
            onWheel: event => page.compendium.turnTo(page.compendium.page + (event.angleDelta.y < 0 ? 1 : -1))
        }

        Repeater {
            model: page.compendium.entries

            CardButton {
                id: entry

                required property int index

                objectName: "entry" + index
                zoom: 0.96
                notes: ""
                passive: true
                onLitChanged: page.chosen = lit ? index : page.chosen

                Binding {
                    target: reading
                    property: "view"
                    value: entry.view
                    when: entry.index === page.chosen
                    restoreMode: Binding.RestoreNone
                }
            }
        }
    }

    Pager {
        x: 480 - width / 2
        y: 652
        page: page.compendium.page
        pages: page.compendium.pages
        onTurned: number => page.compendium.turnTo(number)
    }

    Line {
        objectName: "found"
        x: 44
        y: 652
        height: 36
        text: qsTr("Entries: %1").arg(page.compendium.found)
        color: Theme.dimInk
        size: 13
    }

    Pane {
        id: reading

        property cardView view

        x: 944
        y: 146
        width: 296
        height: 544
        visible: page.compendium.found > 0

        Column {
            id: heading

            x: 20
            y: 8
            width: parent.width - 40
            spacing: 4

            Picture {
                anchors.horizontalCenter: parent.horizontalCenter
                width: 130
                height: 130
                art: reading.view.emblem
            }

            PageTitle {
                text: reading.view.name
                size: 27
            }

            Prose {
                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                text: reading.view.lore
                font.pixelSize: 17
            }
        }

        Label {
            anchors.fill: parent
            anchors.margins: 20
            anchors.topMargin: heading.height + 18
            text: (reading.view.text + "\u001e" + reading.view.notes).replace(/\n/g, ": ").replace(/\u001e/g, "\n\n").trim()
            elide: Text.ElideRight
            fontSizeMode: Text.Fit
            minimumPixelSize: 8
            size: 13
        }
    }
}
