// What the player is pointing at, with what, and how large the stage is drawn.
pragma Singleton
import QtQuick

QtObject {
    // The item that the tooltip explains, and its notes.
    property Item subject: null
    property string notes
    property bool beside: false
    // Focus is shown only to those who steer by it.
    property bool byKeyboard: false
    // Device pixels to a stage unit, so that pictures are painted sharp.
    property real density: 1
}
