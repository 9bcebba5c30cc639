// A screen or overlay. It fades in, gives the focus to its first primary control, and back to the last one after a pause.
import QtQuick
import EchoSpire

ArrowScope {
    id: page

    // In a replay, only a page that holds its controls takes the focus.
    property bool takesFocus: !Attention.watching
    // It comes before the other primary controls.
    property Item favourite: null
    property Item last: null
    readonly property Item focused: Window.activeFocusItem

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
        last = null;
        settle.restart();
    }

    onFocusedChanged: last = enabled && activeFocus && !settle.running && focused && focused.activeFocusOnTab ? focused : last
    onEnabledChanged: settle.restart()
    Component.onCompleted: settle.restart()
    Accessible.role: Accessible.Pane

    NumberAnimation on opacity {
        from: 0
        to: 1
        duration: 220 * Theme.pace
    }

    Timer {
        id: settle

        interval: 0
        onTriggered: {
            if (page.enabled && page.takesFocus) {
                const kept = page.last && page.last.visible && page.last.enabled ? page.last : null;
                Attention.steered = Attention.steered && kept !== null;
                (kept ?? (page.favourite && page.firstPrimary(page.favourite)) ?? page.firstPrimary(page) ?? page).forceActiveFocus();
            }
        }
    }
}
