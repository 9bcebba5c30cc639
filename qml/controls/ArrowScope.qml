// Lets the arrow keys walk the controls from anywhere inside it: left and right in their order, up and down by place.
import QtQuick
import EchoSpire

FocusScope {
    id: scope

    function nearest(from: Item, down: bool): Item {
        const own = from.mapToItem(scope, from.width / 2, from.height / 2);
        const next = from.nextItemInFocusChain(down);
        let best = next;
        let least = Infinity;
        for (let item = next; item !== from; item = item.nextItemInFocusChain(down)) {
            const place = item.mapToItem(scope, item.width / 2, item.height / 2);
            const ahead = (place.y - own.y) * (down ? 1 : -1);
            const cost = ahead + 2 * Math.max(0, Math.abs(place.x - own.x) - (item.width + from.width) / 4);
            if (ahead > (from.height + item.height) / 4 && cost < least) {
                least = cost;
                best = item;
            }
        }
        return best;
    }

    function step(forward: bool, byPlace: bool): void {
        const focused = Window.activeFocusItem ?? scope;
        // The first key only shows where the focus is.
        const control = focused as Pressable;
        if (!control || Attention.byKeyboard) {
            (byPlace && focused.activeFocusOnTab && focused.visible && focused.enabled ? nearest(focused, forward) : focused.nextItemInFocusChain(forward)).forceActiveFocus();
        }
        Attention.byKeyboard = Attention.steered = true;
    }

    anchors.fill: parent
    focus: true
    Keys.onLeftPressed: step(false, false)
    Keys.onUpPressed: step(false, true)
    Keys.onRightPressed: step(true, false)
    Keys.onDownPressed: step(true, true)
    Keys.onPressed: event => {
        if (event.key === Qt.Key_Tab || event.key === Qt.Key_Backtab) {
            Attention.byKeyboard = Attention.steered = true;
        }
    }
}
