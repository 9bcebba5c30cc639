// The way into the Abyss: a class to choose, the open descent, and the deepest ones so far.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Sheet {
    id: screen

    required property Game game
    readonly property AbyssGate gate: game.abyss
    property bool asking: false

    function descend(): void {
        gate.unfinished === "" ? gate.begin(seed.text) : asking = true;
    }

    objectName: "abyssScreen"
    title: qsTr("The Abyss")
    dimming: 0.45
    favourite: actions
    onDismissed: game.go("menu")

    Item {
        anchors.fill: parent
        enabled: !screen.asking

        Scroller {
            x: 40
            y: 100
            width: 240
            height: 296
            contentHeight: classes.height

            Column {
                id: classes

                spacing: 8

                Repeater {
                    model: screen.gate.classes

                    Pressable {
                        id: entry

                        required property delverView view
                        required property int index
                        readonly property bool chosen: index === screen.gate.chosen

                        objectName: "class" + index
                        width: 240
                        height: 68
                        onActivated: screen.gate.chosen = index
                        Accessible.role: Accessible.RadioButton
                        Accessible.name: view.name
                        Accessible.checked: chosen

                        Panel {
                            anchors.fill: parent
                            edge: entry.chosen || entry.lit ? entry.view.figure.colour : Theme.edge
                            tint: entry.view.figure.colour
                            glow: entry.chosen ? 0.7 : entry.lit ? 0.35 : 0
                        }

                        Medallion {
                            x: 10
                            y: 8
                            icon: entry.view.icon
                            colour: entry.view.figure.colour
                            size: 52
                        }

                        Heading {
                            x: 74
                            width: 156
                            height: parent.height
                            text: entry.view.name
                            size: 27
                        }
                    }
                }
            }
        }

        DescentRecords {
            x: 40
            y: 410
            width: 240
            height: 280
            gate: screen.gate
        }

        Statue {
            x: 320
            y: 110
            view: screen.gate.delver.figure
            size: 400
        }

        Prose {
            x: 320
            y: 520
            width: 400
            horizontalAlignment: Text.AlignHCenter
            text: screen.gate.delver.lore
        }

        ControlsHint {
            x: 300
            anchors.bottom: parent.bottom
            anchors.bottomMargin: 30
            width: 440
        }

        DelverLessons {
            x: 760
            y: 100
            width: 480
            height: actions.y - 114
            gate: screen.gate
        }

        Column {
            id: actions

            x: 760
            y: 690 - height
            spacing: 10

            Line {
                width: 480
                visible: Attention.softwareRenderer
                text: qsTr("The Abyss needs OpenGL, which this display lacks.")
                color: Theme.harm
            }

            GlassButton {
                objectName: "resume"
                visible: screen.gate.unfinished !== ""
                width: 480
                text: qsTr("Continue: %1").arg(screen.gate.unfinished)
                available: !Attention.softwareRenderer
                strong: true
                primary: true
                onActivated: screen.gate.resume()
            }

            Row {
                spacing: 10

                SeedBox {
                    id: seed

                    width: 220
                    onAccepted: begin.available && screen.descend()
                }

                GlassButton {
                    id: begin

                    objectName: "begin"
                    width: 250
                    text: screen.gate.unfinished === "" ? qsTr("Descend") : qsTr("New descent")
                    available: !Attention.softwareRenderer
                    strong: screen.gate.unfinished === ""
                    primary: true
                    onActivated: screen.descend()
                }
            }
        }
    }

    PageHolder {
        parent: screen
        z: 1
        focus: screen.asking
        page: screen.asking ? question : null
    }

    Component {
        id: question

        Dialog {
            title: qsTr("Give up the open descent?")
            text: screen.gate.unfinished
            verb: qsTr("Give it up")
            tint: Theme.harm
            onAccepted: screen.gate.begin(seed.text)
            onDismissed: {
                screen.asking = false;
                screen.refocus();
            }
        }
    }
}
