// A vertical scroll area that follows the keyboard focus and shows how far it goes.
import QtQuick
import EchoSpire

Flickable {
    id: scroller

    readonly property Item focused: Window.activeFocusItem

    function scrollTo(top: real): void {
        contentY = Math.max(0, Math.min(top, contentHeight - height));
    }

    clip: interactive
    interactive: contentHeight > height
    boundsBehavior: Flickable.StopAtBounds
    onFocusedChanged: {
        let owner = focused;
        while (owner && owner !== contentItem) {
            owner = owner.parent;
        }
        if (owner && interactive) {
            const top = focused.mapToItem(contentItem, 0, 0).y - 16;
            scrollTo(Math.min(top, Math.max(contentY, top + focused.height + 32 - height)));
        }
    }

    ScrollMark {
        view: scroller
    }
}
