// Lets the arrow keys walk the controls from anywhere inside it.
import QtQuick
import EchoSpire

FocusScope {
    id: scope

    function step(forward: bool): void {
        const focused = Window.activeFocusItem ?? scope;
        // The first key only shows where the focus is.
        if (Attention.byKeyboard || !focused.activeFocusOnTab) {
            focused.nextItemInFocusChain(forward).forceActiveFocus();
        }
        Attention.byKeyboard = true;
    }

    anchors.fill: parent
    focus: true
    Keys.onLeftPressed: step(false)
    Keys.onUpPressed: step(false)
    Keys.onRightPressed: step(true)
    Keys.onDownPressed: step(true)
    Keys.onPressed: event => Attention.byKeyboard = Attention.byKeyboard || event.key === Qt.Key_Tab || event.key === Qt.Key_Backtab
}
