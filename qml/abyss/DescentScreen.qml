// A descent: the world, the bars over it, and whatever stops it for a while.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

FocusScope {
    id: screen

    required property DescentPlay play
    required property DescentHud hud
    property bool asking: false
    readonly property Component stop: hud.summary.outcome !== "open" ? end : play.paused ? (asking ? question : menu) : hud.offers.count > 0 ? ascension : null

    signal sheetWanted(string name)

    function announce(title: string, text: string): void {
        heading.text = title;
        detail.text = text;
        fade.restart();
    }

    objectName: "descentScreen"
    anchors.fill: parent
    focus: true
    Keys.onEscapePressed: play.paused = true
    Component.onCompleted: {
        forceActiveFocus();
        if (!play.paused) {
            announce(hud.vitals.place, "");
        }
    }
    Accessible.role: Accessible.Pane
    Accessible.name: qsTr("The Abyss")

    Connections {
        target: screen.hud

        function onAnnounced(title: string, text: string): void {
            screen.announce(title, text);
        }
    }

    WorldItem {
        objectName: "world"
        anchors.fill: parent
        focus: screen.stop === null
        play: screen.play
        shake: Preferences.reducedMotion ? 0 : Preferences.shake / 2
        numbers: Preferences.damageNumbers
        calm: Preferences.reducedMotion
    }

    DescentBars {
        enabled: screen.stop === null
        play: screen.play
        hud: screen.hud
    }

    Column {
        id: banner

        objectName: "banner"
        anchors.horizontalCenter: parent.horizontalCenter
        // Clear of a boss and its bar.
        y: heading.text === "" ? parent.height - 150 : 96
        width: 720
        spacing: 4
        visible: opacity > 0 && screen.stop === null
        opacity: 0

        PageTitle {
            id: heading

            visible: text !== ""
            colour: Theme.gold
        }

        Prose {
            id: detail

            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            style: Text.Outline
            styleColor: Theme.night
        }

        SequentialAnimation {
            id: fade

            NumberAnimation { target: banner; property: "opacity"; to: 1; duration: 200 }
            PauseAnimation { duration: 2400 }
            NumberAnimation { target: banner; property: "opacity"; to: 0; duration: 500 }
        }
    }

    PageHolder {
        focus: page !== null
        page: screen.stop
    }

    Component {
        id: ascension

        AscensionOverlay {
            play: screen.play
            hud: screen.hud
        }
    }

    Component {
        id: menu

        DescentPause {
            play: screen.play
            hud: screen.hud
            onAbandonWanted: screen.asking = true
            onSheetWanted: name => screen.sheetWanted(name)
        }
    }

    Component {
        id: question

        Dialog {
            title: qsTr("End the descent?")
            text: qsTr("It cannot be continued afterwards.")
            verb: qsTr("End it")
            tint: Theme.harm
            onAccepted: screen.play.abandon()
            onDismissed: screen.asking = false
        }
    }

    Component {
        id: end

        DescentEnd {
            play: screen.play
            hud: screen.hud
        }
    }
}
