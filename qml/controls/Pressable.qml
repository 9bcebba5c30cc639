// Anything that a click, Enter, Space or its own key activates, or that a tooltip explains.
import QtQuick
import EchoSpire

Item {
    id: pressable

    // For the tooltip, as view-models write them.
    property string notes
    // The tooltip goes to the side; otherwise above or below, clear of the neighbours in a row.
    property bool tipBeside: false
    property string key: ""
    // It takes the focus when its page has none, if it is the first such item.
    property bool primary: false
    readonly property bool lit: enabled && (Attention.byKeyboard ? activeFocus : mouse.containsMouse)

    signal activated

    function press(event: KeyEvent): void {
        Attention.byKeyboard = true;
        if (!event.isAutoRepeat) {
            activated();
        }
    }

    function explain(): void {
        if (lit) {
            Attention.notes = notes;
            Attention.beside = tipBeside;
            Attention.subject = pressable;
        } else if (Attention.subject === pressable) {
            Attention.subject = null;
        }
    }

    activeFocusOnTab: true
    onLitChanged: explain()
    onNotesChanged: explain()
    Keys.onReturnPressed: event => press(event)
    Keys.onEnterPressed: event => press(event)
    Keys.onSpacePressed: event => press(event)
    Accessible.role: Accessible.Button
    Accessible.onPressAction: activated()

    Shortcut {
        sequence: pressable.key
        enabled: pressable.key !== "" && pressable.enabled && pressable.visible
        autoRepeat: false
        onActivated: pressable.activated()
    }

    MouseArea {
        id: mouse

        anchors.fill: parent
        hoverEnabled: true
        onPositionChanged: Attention.byKeyboard = false
        // Taking the second click of a double click keeps it from landing on whatever the first one opened.
        onDoubleClicked: event => event.accepted = true
        onClicked: {
            Attention.byKeyboard = false;
            pressable.activated();
        }
    }
}
