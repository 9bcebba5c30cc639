// What the player is pointing at, with what, and how large the stage is drawn.
pragma Singleton
import QtQuick

QtObject {
    // The item that the tooltip explains, the part of it to keep clear, and its notes.
    property Item subject: null
    property rect box
    property string notes
    property bool beside: false
    property bool notBelow: false
    // Focus is shown only to those who steer by it.
    property bool byKeyboard: false
    // The player put the focus where it is, or uses the mouse. A focus that a page gave out lifts and explains nothing yet.
    readonly property bool deliberate: steered || !byKeyboard
    property bool steered: false
    // Of the controls that lie under the pointer, the one that it entered last.
    property Item hovered: null
    // Messages go below this.
    property real ceiling: 84
    // The names of the controls that a hint points at.
    property var hinted: []
    // In a replay, the focus stays with its controls.
    property bool watching: false
    // Device pixels to a stage unit, so that pictures are painted sharp.
    property real density: 1
    property bool softwareRenderer: false
    // Frames have been slow at this size of window, so the softest light and the scenery's drift are left out.
    property bool strained: false
}
