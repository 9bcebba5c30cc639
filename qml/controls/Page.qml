// A screen or overlay. It fades in, and gives the focus to its first primary control.
import QtQuick
import EchoSpire

ArrowScope {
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

    onEnabledChanged: refocus()
    Component.onCompleted: refocus()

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
