// The game's colours, type and timing.
pragma Singleton
import QtQuick

QtObject {
    // Screens are laid out for this size, and scaled to the window.
    readonly property int stageWidth: 1280
    readonly property int stageHeight: 720
    readonly property int barHeight: 52
    readonly property int cardWidth: 156
    readonly property int cardHeight: 220
    readonly property int radius: 8

    readonly property color night: "#07080e"
    readonly property color glass: "#e6141826"
    readonly property color glassLit: "#f0222940"
    readonly property color edge: "#39425e"
    readonly property color ink: "#eceff7"
    readonly property color dimInk: "#a3abc2"
    readonly property color light: "#7fd6e8"
    readonly property color gold: "#f0c674"
    readonly property color harm: "#f0697a"
    readonly property color guard: "#7fb0f5"
    readonly property color life: "#86dba0"
    readonly property color arcane: "#bf9bf5"

    readonly property string serif: "EB Garamond"
    readonly property string sans: "Inter"

    readonly property int quick: 110
    readonly property int steady: 260

    function realmColour(realm: int): color {
        return ["#58a8d0", "#d08a58", "#a070e0"][realm % 3];
    }

    // The colour of a card type, node type, intent, rarity or cue.
    function colourOf(kind: string): color {
        switch (kind) {
        case "attack": case "elite": case "boss": case "hurt": return harm;
        case "skill": case "defend": case "block": case "blocked": return guard;
        case "power": case "event": case "hinder": case "summon": return arcane;
        case "relic": case "rare": case "shop": case "treasure": case "strengthen": case "ward": return gold;
        case "rest": case "heal": case "tonic": return life;
        case "anomaly": return "#c4e860";
        case "uncommon": case "anchor": case "frozen": case "story": case "echo": return light;
        case "combat": case "word": return ink;
        default: return dimInk;
        }
    }

    // The icon of a node type, room or intent.
    function iconOf(kind: string): string {
        switch (kind) {
        case "combat": return "crossed-swords";
        case "elite": return "daemon-skull";
        case "event": return "uncertainty";
        case "shop": return "swap-bag";
        case "rest": return "campfire";
        case "treasure": return "locked-chest";
        case "anchor": return "obelisk";
        case "boss": return "crowned-skull";
        case "attack": return "broadsword";
        case "defend": return "shield";
        case "strengthen": return "upgrade";
        case "hinder": return "poison-cloud";
        case "frozen": return "frozen-orb";
        case "ward": return "targeted";
        case "summon": return "magic-portal";
        case "flee": return "run";
        case "wait": return "sands-of-time";
        default: return "fog";
        }
    }

    function art(kind: string, colour: color, name: string): url {
        return "image://art/" + kind + "/" + colour.toString().slice(-6) + "/" + name;
    }
}
