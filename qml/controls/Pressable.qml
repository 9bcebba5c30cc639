// Anything that a click, Enter, Space or its own key activates, or that a tooltip explains.
import QtQuick
import EchoSpire

Item {
    id: pressable

    // For the tooltip, as view-models write them.
    property string notes
    property string key: ""
    // It takes the focus when its page has none, if it is the first such item.
    property bool primary: false
    readonly property bool lit: enabled && (Attention.byKeyboard ? activeFocus : mouse.containsMouse)

    signal activated

    function press(): void {
        Attention.byKeyboard = true;
        activated();
    }

    function explain(): void {
        if (lit) {
            Attention.notes = notes;
            Attention.subject = pressable;
        } else if (Attention.subject === pressable) {
            Attention.subject = null;
        }
    }

    activeFocusOnTab: true
    onLitChanged: explain()
    onNotesChanged: explain()
    Keys.onReturnPressed: press()
    Keys.onEnterPressed: press()
    Keys.onSpacePressed: press()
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
        onClicked: {
            Attention.byKeyboard = false;
            pressable.activated();
        }
    }
}
