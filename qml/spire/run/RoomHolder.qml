// The screen of the room that the hero is in.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

PageHolder {
    id: holder

    required property Game game
    required property RunModel run
    required property string shown

    page: {
        switch (shown) {
        case "map": return map;
        case "fight": return fight;
        case "story": return story;
        case "shop": return shop;
        case "offers": return offers;
        case "result": return result;
        default: return scene;
        }
    }

    Component {
        id: map

        Page {
            objectName: "mapScreen"

            MapView {
                map: holder.run.map
                portrait: holder.run.portrait
                heroColour: holder.run.figure.colour
            }
        }
    }

    Component {
        id: fight

        FightScreen {
            run: holder.run
        }
    }

    Component {
        id: story

        StoryScreen {
            run: holder.run
        }
    }

    Component {
        id: shop

        ShopScreen {
            room: holder.run.room
        }
    }

    Component {
        id: offers

        OffersScreen {
            room: holder.run.room
        }
    }

    Component {
        id: scene

        SceneScreen {
            room: holder.run.room
        }
    }

    Component {
        id: result

        ResultScreen {
            game: holder.game
        }
    }
}
