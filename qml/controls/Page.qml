// A screen or overlay. It fades in, and lets the arrow keys walk its controls.
import QtQuick
import EchoSpire

FocusScope {
    id: page

    function firstPrimary(item: Item): Pressable {
        if (!item.visible || !item.enabled) {
            return null;
        }
        const own = item as Pressable;
        let found = own && own.primary ? own : null;
        for (let i = 0; !found && i < item.children.length; ++i) {
            found = firstPrimary(item.children[i]);
        }
        return found;
    }

    // Gives the focus to the first primary control, once the page's lists have caught up.
    function refocus(): void {
        settle.restart();
    }

    function step(forward: bool): void {
        const focused = Window.activeFocusItem ?? page;
        // The first key only shows where the focus is.
        if (Attention.byKeyboard || !focused.activeFocusOnTab) {
            focused.nextItemInFocusChain(forward).forceActiveFocus();
        }
        Attention.byKeyboard = true;
    }

    anchors.fill: parent
    focus: true
    onEnabledChanged: refocus()
    Component.onCompleted: refocus()
    Keys.onLeftPressed: step(false)
    Keys.onUpPressed: step(false)
    Keys.onRightPressed: step(true)
    Keys.onDownPressed: step(true)
    Keys.onPressed: event => Attention.byKeyboard = Attention.byKeyboard || event.key === Qt.Key_Tab || event.key === Qt.Key_Backtab

    NumberAnimation on opacity {
        from: 0
        to: 1
        duration: Theme.steady
    }

    Timer {
        id: settle

        interval: 0
        onTriggered: {
            if (page.enabled) {
                (page.firstPrimary(page) ?? page).forceActiveFocus();
            }
        }
    }
}
