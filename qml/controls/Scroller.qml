// A vertical scroll area that follows the keyboard focus and shows how far it goes.
import QtQuick
import EchoSpire

Flickable {
    id: scroller

    readonly property Item focused: Window.activeFocusItem

    clip: true
    interactive: contentHeight > height
    boundsBehavior: Flickable.StopAtBounds
    onFocusedChanged: {
        let owner = focused;
        while (owner && owner !== contentItem) {
            owner = owner.parent;
        }
        if (owner && interactive) {
            const top = focused.mapToItem(contentItem, 0, 0).y - 16;
            const bottom = top + focused.height + 32;
            contentY = Math.max(0, Math.min(top, Math.max(contentY, bottom - height), contentHeight - height));
        }
    }

    Rectangle {
        x: scroller.width - width
        y: scroller.contentY * (1 + scroller.height / scroller.contentHeight)
        width: 4
        height: scroller.height * scroller.height / scroller.contentHeight
        radius: 2
        visible: scroller.interactive
        color: Theme.dimInk
    }
}
