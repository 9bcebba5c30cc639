// The window: scales the stage, and stacks scenery, screen, sheet, tooltip and toast on it.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Window {
    id: window

    required property Game game
    // "settings", "compendium", "credits" or nothing, above any page.
    property string sheet: ""
    readonly property bool inRun: game.run.active
    readonly property bool below: game.abyss.play.active
    readonly property bool atWar: game.galaxy.play.active
    readonly property bool full: Preferences.fullScreen

    function present(): void {
        full ? showFullScreen() : showNormal();
    }

    function open(name: string): void {
        if (name === "compendium") {
            game.openCompendium();
        }
        sheet = name;
    }

    width: Theme.stageWidth
    height: Theme.stageHeight
    minimumWidth: Theme.stageWidth / 2
    minimumHeight: Theme.stageHeight / 2
    title: "EchoSpire"
    color: Theme.night
    onInRunChanged: toast.hide()
    onWidthChanged: Attention.strained = false
    onFullChanged: present()
    Component.onCompleted: present()

    Shortcut {
        sequence: Theme.keyOf("fullScreen")
        onActivated: Preferences.fullScreen = !Preferences.fullScreen
    }

    FrameAnimation {
        property int slowFrames: 0

        running: Theme.swaying && !Attention.strained && !window.below && window.game.page !== "galaxy"
        onRunningChanged: slowFrames = 0
        onTriggered: {
            slowFrames = frameTime > 1 / 48 ? slowFrames + 1 : Math.max(slowFrames - 1, 0);
            Attention.strained = slowFrames > 20;
        }
    }

    Connections {
        target: window.game

        function onNotice(text: string): void {
            toast.show(text);
        }
    }

    Item {
        id: stage

        width: window.width / scale
        height: window.height / scale
        scale: Math.min(window.width / Theme.stageWidth, window.height / Theme.stageHeight)
        transformOrigin: Item.TopLeft

        Binding {
            target: Attention
            property: "density"
            value: Math.ceil(stage.scale * stage.Screen.devicePixelRatio * 8) / 8
        }

        Binding {
            target: Attention
            property: "softwareRenderer"
            value: stage.GraphicsInfo.api === GraphicsInfo.Software
        }

        // It is also told of the pointer when only things under it have moved.
        HoverHandler {
            property point last: Qt.point(-1, -1)

            onPointChanged: {
                const now = point.scenePosition;
                if (hovered && Math.hypot(now.x - last.x, now.y - last.y) > 1.5) {
                    Attention.byKeyboard = Attention.byKeyboard && last.x < 0;
                    last = now;
                }
            }
        }

        DropArea {
            anchors.fill: parent
            enabled: !window.below && !window.atWar
            onDropped: drop => drop.hasUrls && window.game.watchFile(drop.urls[0])
        }

        BackdropHolder {
            game: window.game
        }

        ScreenHolder {
            focus: enabled
            enabled: window.sheet === "" && !window.game.busy
            visible: window.sheet === ""
            game: window.game
            onSheetWanted: name => window.open(name)
        }

        PageHolder {
            focus: window.sheet !== ""
            page: window.sheet === "settings" ? settings : window.sheet === "compendium" ? compendium : window.sheet === "credits" ? credits : null
        }

        Tooltip {}

        Toast {
            id: toast
        }
    }

    Component {
        id: settings

        SettingsScreen {
            onDismissed: window.sheet = ""
        }
    }

    Component {
        id: compendium

        CompendiumScreen {
            compendium: window.game.compendium
            onDismissed: window.sheet = ""
        }
    }

    Component {
        id: credits

        CreditsScreen {
            onDismissed: window.sheet = ""
        }
    }
}
