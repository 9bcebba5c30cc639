// The scenery behind the screen that is on show. A descent draws its own.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

PageHolder {
    id: holder

    required property Game game

    page: game.run.active ? realm : game.abyss.play.active ? null : game.page === "abyss" ? chasm : game.page === "galaxy" ? sky : spire

    Component {
        id: spire

        Backdrop {
            view: holder.game.scenery
            horizon: Math.round(height * 0.8)
        }
    }

    Component {
        id: realm

        Backdrop {
            view: holder.game.run.scenery
            horizon: Math.round(height / 2) - 24
        }
    }

    Component {
        id: chasm

        Backdrop {
            view: holder.game.abyss.scenery
            horizon: Math.round(height * 0.6)
        }
    }

    Component {
        id: sky

        Picture {
            anchors.fill: parent
            art: holder.game.galaxy.sky
            smooth: false
        }
    }
}
