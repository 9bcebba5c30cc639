// Anything that a click, Enter, Space or its own key activates, or that a tooltip explains.
import QtQuick
import EchoSpire

Item {
    id: pressable

    // For the tooltip, as view-models write them.
    property string notes
    // The tooltip goes to the side; otherwise above or below, clear of the neighbours in a row.
    property bool tipBeside: false
    // What lies below it must stay in view.
    property bool tipNotBelow: false
    property rect tipBox: Qt.rect(0, 0, width, height)
    // One of the actions that Preferences has a key for.
    property string action
    readonly property string key: Theme.keyOf(action)
    // It takes the focus when its page has none, if it is the first such item.
    property bool primary: false
    // Enter presses it although its focus is not on show. Otherwise that first key only shows the focus.
    property bool harmless: false
    // It only explains itself.
    property bool passive: false
    // The second click of a double click counts too. Otherwise it would land on whatever the first one opened.
    property bool repeats: false
    // Focus and hints are shown by a frame; without one, the item shows them itself.
    property bool framed: true
    // Otherwise a click goes to what lies under it.
    property bool clickable: true
    property bool draggable: false
    property bool rightClicks: false
    property string sound: "press"
    readonly property bool lit: enabled && (Attention.byKeyboard ? activeFocus : mouse.containsMouse && Attention.hovered === pressable)
    readonly property bool down: mouse.pressed && !passive
    readonly property bool hinted: objectName !== "" && Attention.hinted.includes(objectName)
    property bool dragging: false

    signal activated
    signal rightClicked
    signal dragged(point place)
    signal dropped

    function activate(): void {
        if (!passive) {
            Speaker.play(sound);
            activated();
        }
    }

    function press(event: KeyEvent): void {
        const seen = lit || harmless;
        Attention.byKeyboard = true;
        if (seen && (repeats || !event.isAutoRepeat)) {
            activate();
        }
    }

    function explain(): void {
        if (lit && visible) {
            Attention.subject = null;
            Attention.notes = notes;
            Attention.beside = tipBeside;
            Attention.notBelow = tipNotBelow;
            Attention.box = tipBox;
            Attention.subject = pressable;
        } else if (Attention.subject === pressable) {
            Attention.subject = null;
        }
    }

    activeFocusOnTab: true
    onLitChanged: {
        explain();
        Speaker.play(lit && !passive ? "hover" : "");
    }
    onNotesChanged: explain()
    onVisibleChanged: explain()
    Keys.onReturnPressed: event => press(event)
    Keys.onEnterPressed: event => press(event)
    Keys.onSpacePressed: event => press(event)
    Accessible.role: passive ? Accessible.StaticText : Accessible.Button
    Accessible.description: notes.split("\u001e").join(" ")
    Accessible.focusable: true
    Accessible.onPressAction: activate()

    Shortcut {
        sequence: pressable.key
        enabled: pressable.key !== "" && pressable.enabled && pressable.visible
        autoRepeat: false
        onActivated: pressable.activate()
    }

    MouseArea {
        id: mouse

        property point start
        property bool spent: false

        anchors.fill: parent
        acceptedButtons: Qt.LeftButton | (pressable.rightClicks || pressable.dragging ? Qt.RightButton : 0)
        hoverEnabled: true
        preventStealing: pressable.draggable
        cursorShape: pressable.passive ? Qt.ArrowCursor : Qt.PointingHandCursor
        onEntered: Attention.hovered = pressable
        onPressed: event => {
            event.accepted = pressable.clickable;
            start = mapToItem(null, event.x, event.y);
            spent = pressable.dragging;
            pressable.dragging = false;
        }
        onPositionChanged: event => {
            const now = mapToItem(null, event.x, event.y);
            Attention.hovered = pressable;
            if (pressed && pressable.draggable && (pressable.dragging || (!spent && Math.hypot(now.x - start.x, now.y - start.y) > 14 * Attention.density))) {
                spent = pressable.dragging = true;
                pressable.dragged(now);
            }
        }
        onReleased: {
            if (pressable.dragging) {
                pressable.dropped();
                pressable.dragging = false;
            }
        }
        onCanceled: pressable.dragging = false
        onDoubleClicked: event => event.accepted = !pressable.repeats
        onClicked: event => {
            Attention.byKeyboard = false;
            if (!spent) {
                event.button === Qt.RightButton ? pressable.rightClicked() : pressable.activate();
            }
        }
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: -3
        z: 5
        visible: pressable.framed && ((pressable.lit && Attention.byKeyboard) || pressable.hinted)
        radius: 6
        color: "transparent"
        border.color: pressable.lit && Attention.byKeyboard ? Theme.ink : Theme.life
        border.width: 2
    }

    Icon {
        anchors.horizontalCenter: parent.horizontalCenter
        y: -size / 2
        z: 5
        visible: pressable.framed && pressable.hinted
        name: visible ? "light-bulb" : ""
        colour: Theme.life
    }
}
