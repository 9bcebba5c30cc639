// The window: scales the stage, and switches between the menu and a run.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Window {
    id: window

    required property Game game

    width: Theme.stageWidth
    height: Theme.stageHeight
    minimumWidth: Theme.stageWidth / 2
    minimumHeight: Theme.stageHeight / 2
    visible: true
    title: "EchoSpire"
    color: Theme.night

    Shortcut {
        sequence: "F11"
        onActivated: window.visibility = window.visibility === Window.FullScreen ? Window.Windowed : Window.FullScreen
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
        onScaleChanged: Attention.density = Math.ceil(scale * 2) / 2

        Image {
            anchors.fill: parent
            fillMode: Image.PreserveAspectCrop
            source: window.game.run.active ? Theme.art("backdrop", Theme.realmColour(window.game.run.realm), "realm" + window.game.run.realm) : Theme.art("backdrop", Theme.light, "title")
            sourceSize.width: Theme.stageWidth * Attention.density
            sourceSize.height: Theme.stageHeight * Attention.density
        }

        PageHolder {
            focus: true
            page: window.game.run.active ? running : window.game.page === "creation" ? creation : window.game.page === "heroes" ? heroes : menu
        }

        Tooltip {}

        Toast {
            id: toast
        }
    }

    Component {
        id: menu

        MenuScreen {
            game: window.game
        }
    }

    Component {
        id: creation

        NewHeroScreen {
            game: window.game
        }
    }

    Component {
        id: heroes

        HeroesScreen {
            game: window.game
        }
    }

    Component {
        id: running

        RunScreen {
            run: window.game.run
            onDone: window.game.leaveRun()
        }
    }
}
