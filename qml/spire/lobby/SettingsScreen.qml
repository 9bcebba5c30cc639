// Speed, motion, text, sound, the window, and the keys.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Sheet {
    id: page

    readonly property var offOn: [qsTr("Off"), qsTr("On")]

    component Setting: Item {
        property alias title: name.text

        width: 472
        height: 36

        Line {
            id: name

            width: 168
            height: parent.height
        }
    }

    component Choice: Setting {
        id: choice

        property alias names: segments.names
        property int chosen

        signal picked(int index)

        Segments {
            id: segments

            objectName: choice.objectName
            anchors.right: parent.right
            title: choice.title
            names: []
            chosen: choice.chosen
            segmentWidth: 300 / names.length - 4
            onPicked: index => choice.picked(index)
        }
    }

    objectName: "settingsScreen"
    title: qsTr("Settings")
    dimming: 0.8

    Pane {
        x: 40
        y: 92
        width: 520
        height: 598

        Column {
            x: 24
            y: 22
            spacing: Sharing.recipient === "" ? 17 : 12

            Caption {
                text: qsTr("Play")
            }

            Choice {
                objectName: "speed"
                title: qsTr("Animation")
                names: [qsTr("Normal"), qsTr("Fast"), qsTr("Instant")]
                chosen: Preferences.speed
                onPicked: index => Preferences.speed = index
            }

            Choice {
                objectName: "warning"
                title: qsTr("End turn warning")
                names: page.offOn
                chosen: Preferences.endTurnWarning ? 1 : 0
                onPicked: index => Preferences.endTurnWarning = index === 1
            }

            Choice {
                objectName: "sharing"
                visible: Sharing.recipient !== ""
                title: qsTr("Share my runs")
                names: page.offOn
                chosen: Sharing.allowed ? 1 : 0
                onPicked: index => Sharing.allowed = index === 1
            }

            Line {
                objectName: "recipient"
                visible: Sharing.recipient !== ""
                width: 472
                height: 16
                text: qsTr("Sends your moves, and no names, to %1.").arg(Sharing.recipient)
                color: Theme.dimInk
                size: 13
            }

            Caption {
                topPadding: 10
                text: qsTr("Screen")
            }

            Choice {
                objectName: "textSize"
                title: qsTr("Text size")
                names: [qsTr("Normal"), qsTr("Large"), qsTr("Largest")]
                chosen: Preferences.textSize
                onPicked: index => Preferences.textSize = index
            }

            Choice {
                objectName: "reducedMotion"
                title: qsTr("Reduced motion")
                names: page.offOn
                chosen: Preferences.reducedMotion ? 1 : 0
                onPicked: index => Preferences.reducedMotion = index === 1
            }

            Choice {
                objectName: "fullScreen"
                title: qsTr("Full screen")
                names: page.offOn
                chosen: Preferences.fullScreen ? 1 : 0
                onPicked: index => Preferences.fullScreen = index === 1
            }

            Caption {
                topPadding: 10
                text: qsTr("Sound")
            }

            Setting {
                title: qsTr("Effects")

                Volume {
                    objectName: "effects"
                    title: qsTr("Effects")
                    level: Preferences.effectsVolume
                    onMoved: level => Preferences.effectsVolume = level
                }
            }

            Setting {
                title: qsTr("Music")

                Volume {
                    objectName: "music"
                    title: qsTr("Music")
                    level: Preferences.musicVolume
                    onMoved: level => Preferences.musicVolume = level
                }
            }
        }
    }

    KeyList {
        x: 580
        y: 92
    }
}
