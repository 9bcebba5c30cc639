// The game's colours, type and timing.
pragma Singleton
import QtQuick
import EchoSpire

QtObject {
    // Screens are laid out for at least this size, and scaled to the window.
    readonly property int stageWidth: 1280
    readonly property int stageHeight: 720
    readonly property int barHeight: 48
    readonly property int cardWidth: 184
    readonly property int cardHeight: 252

    readonly property color night: "#070810"
    readonly property color edge: "#56608a"
    readonly property color bronze: "#a88c58"
    readonly property color ink: "#eef0f8"
    readonly property color dimInk: "#aeb6ce"
    readonly property color light: "#7fd6e8"
    readonly property color gold: "#f0c674"
    readonly property color harm: "#ff7480"
    readonly property color guard: "#7fb8ff"
    readonly property color life: "#86e0a0"
    readonly property color arcane: "#c4a0ff"
    readonly property color mark: "#ff8caa"

    readonly property string serif: "EB Garamond"
    readonly property string sans: "Inter"
    readonly property real textScale: 1 + 0.15 * Preferences.textSize
    readonly property real liftedZoom: 1.125 + 0.125 * Preferences.textSize

    // Things fly, shake and scatter.
    readonly property bool moving: !Preferences.reducedMotion && Preferences.pace > 0
    // Things sway while nothing happens. The software renderer would repaint the whole window for it.
    readonly property bool swaying: !Preferences.reducedMotion && !Attention.softwareRenderer
    // Durations of movements, and of fades, are multiplied by these.
    readonly property real stride: moving ? Preferences.pace : 0
    readonly property real pace: Preferences.pace
    readonly property int quick: 120 * stride

    // The colour of a node type, intent, cue or outcome.
    function colourOf(kind: string): color {
        switch (kind) {
        case "attack": case "elite": case "boss": case "hurt": case "defeat": return harm;
        case "defend": case "block": case "blocked": return guard;
        case "event": case "hinder": case "summon": case "bane": return arcane;
        case "shop": case "treasure": case "strengthen": case "ward": case "boon": case "victory": return gold;
        case "rest": case "heal": return life;
        case "anchor": case "frozen": case "open": return light;
        case "": case "wait": case "abandoned": return dimInk;
        default: return ink;
        }
    }

    // The icon of a node type, intent or outcome.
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
        case "flee": case "abandoned": return "run";
        case "wait": case "open": return "sands-of-time";
        case "victory": return "laurel-crown";
        case "defeat": return "broken-skull";
        default: return "fog";
        }
    }

    function keyOf(action: string): string {
        return Preferences.keys[action] ?? "";
    }

    // One entry of a tooltip.
    function note(title: string, text: string): string {
        return title + "\n" + text + "\u001e";
    }
}
