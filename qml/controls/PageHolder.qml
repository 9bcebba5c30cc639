// Holds one page at a time. Qt 6.4's Loader cannot make bound components.
import QtQuick

FocusScope {
    id: holder

    required property Component page
    property Item item: null

    anchors.fill: parent
    onPageChanged: {
        if (item) {
            item.visible = false;
            item.enabled = false;
            item.destroy();
        }
        item = page ? page.createObject(holder) as Item : null;
    }
}
