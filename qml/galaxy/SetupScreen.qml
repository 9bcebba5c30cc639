// A new match: the way to play, the world, the pace and the seats.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Sheet {
    id: screen

    required property GalaxyGate gate
    required property bool signedIn
    readonly property MatchForm form: gate.form
    readonly property bool hosted: form.way === 3
    readonly property string obstacle: hosted && !signedIn ? qsTr("Sign in first, under “Play online”.") : form.obstacle

    objectName: "setupScreen"
    title: qsTr("New match")
    dimming: 0.1
    favourite: begin

    Pane {
        x: 40
        y: 96
        width: 610
        height: 524

        Column {
            x: 24
            y: 20
            width: 562
            spacing: 8

            Caption {
                text: qsTr("Way to play")
            }

            Segments {
                objectName: "way"
                title: qsTr("Way to play")
                names: [qsTr("Single player"), qsTr("Pass and play"), qsTr("Sandbox"), qsTr("Private, online")]
                chosen: screen.form.way
                segmentWidth: 137
                onPicked: index => screen.form.way = index
            }

            Line {
                width: parent.width
                height: 24
                color: Theme.dimInk
                size: 13
                text: [qsTr("You against the computer."), qsTr("People take turns at this screen, and nobody sees another's orders."), qsTr("Give yourself gold, ships, tech and planets, with or without rivals."), qsTr("Others join with a code. A turn-based cycle waits for up to three days.")][screen.form.way]
            }

            Caption {
                topPadding: 4
                text: qsTr("World")
            }

            Row {
                spacing: 4

                Repeater {
                    model: screen.form.sizes

                    SizeButton {
                        required property int index

                        objectName: "size" + index
                        width: 564 / screen.form.sizes.count - 4
                        chosen: index === screen.form.size
                        onActivated: screen.form.size = index
                    }
                }
            }

            Caption {
                topPadding: 10
                text: qsTr("Time for a cycle")
            }

            Segments {
                objectName: "pace"
                title: qsTr("Time for a cycle")
                names: screen.form.paces
                chosen: screen.form.pace
                segmentWidth: 137
                onPicked: index => screen.form.pace = index
            }

            Caption {
                topPadding: 10
                visible: screen.form.templates.count > 0
                text: qsTr("Templates")
            }

            Flow {
                width: parent.width
                spacing: 6

                Repeater {
                    model: screen.form.templates

                    IconButton {
                        required property optionView view
                        required property int index

                        objectName: "template" + index
                        icon: view.icon
                        text: view.label
                        notes: Theme.note(view.label, view.lore)
                        selected: view.marked
                        onActivated: screen.form.useTemplate(view.place)
                    }
                }
            }
        }
    }

    Pane {
        x: 666
        y: 96
        width: 574
        height: 524

        Column {
            x: 24
            y: 20
            spacing: 8

            Caption {
                text: qsTr("Seats")
            }

            Repeater {
                model: screen.form.seats

                SeatRow {
                    form: screen.form
                }
            }
        }
    }

    Line {
        x: 40
        y: 640
        width: 690
        height: 46
        horizontalAlignment: Text.AlignRight
        text: screen.obstacle
        color: Theme.harm
    }

    SeedBox {
        id: seed

        x: 750
        y: 640
        width: 230
        visible: !screen.hosted
        onAccepted: begin.available && begin.activate()
    }

    GlassButton {
        id: begin

        objectName: "begin"
        x: 990
        y: 640
        width: 250
        text: screen.hosted ? qsTr("Get a code") : qsTr("Begin")
        available: screen.obstacle === ""
        strong: true
        primary: true
        onActivated: screen.gate.begin(seed.text)
    }
}
