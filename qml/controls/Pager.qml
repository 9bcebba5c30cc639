// Turns the pages of a list.
import QtQuick
import EchoSpire

Row {
    id: pager

    required property int page
    required property int pages
    property string noun: qsTr("Page")

    signal turned(int page)

    spacing: 10

    IconButton {
        objectName: "pageBack"
        icon: "previous-button"
        title: qsTr("Previous page")
        action: "back"
        repeats: true
        onActivated: pager.turned((pager.page + pager.pages - 1) % pager.pages)
    }

    Line {
        width: 130
        height: 36
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("%1 %2 of %3").arg(pager.noun).arg(pager.page + 1).arg(pager.pages)
        color: Theme.dimInk
    }

    IconButton {
        objectName: "pageOn"
        icon: "next-button"
        title: qsTr("Next page")
        action: "on"
        repeats: true
        onActivated: pager.turned((pager.page + 1) % pager.pages)
    }
}
