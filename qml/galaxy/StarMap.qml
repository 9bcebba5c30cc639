// The planets and fleets, with pan and zoom. To the keyboard it is one control.
import QtQuick
import EchoSpire

Pressable {
    id: map

    required property StarChart chart
    property real zoom: 1
    // The place in the middle, in hops.
    property point centre: home
    property real flight: 1
    readonly property point home: Qt.point(chart.bounds.x + chart.bounds.width / 2, chart.bounds.y + chart.bounds.height / 2)
    readonly property real fit: Math.max(20, Math.min((width - 190) / chart.bounds.width, (height - 110) / chart.bounds.height, 190))
    // Stage units to a hop.
    readonly property real unit: fit * zoom

    signal landed

    function panTo(across: real, down: real): void {
        const box = chart.bounds;
        centre = Qt.point(Math.max(box.left, Math.min(across, box.right)), Math.max(box.top, Math.min(down, box.bottom)));
    }

    function zoomBy(factor: real, about: point): void {
        const before = unit;
        zoom = Math.max(0.8, Math.min(zoom * factor, 260 / fit));
        panTo(about.x + (centre.x - about.x) * before / unit, about.y + (centre.y - about.y) * before / unit);
    }

    function showAll(): void {
        zoom = 1;
        centre = Qt.binding(() => home);
    }
    objectName: "starMap"
    primary: true
    harmless: true
    framed: false
    clickable: false
    sound: ""
    onActivated: chart.proceed()
    Component.onCompleted: flying.restart()
    Accessible.role: Accessible.Canvas
    Accessible.name: qsTr("Star map")
    Accessible.description: (chart.aiming ? chart.sortie.target.notes : chart.chosen.notes)
    Keys.onLeftPressed: chart.step(Qt.point(-1, 0))
    Keys.onRightPressed: chart.step(Qt.point(1, 0))
    Keys.onUpPressed: chart.step(Qt.point(0, -1))
    Keys.onDownPressed: chart.step(Qt.point(0, 1))
    Keys.onPressed: event => {
        const many = event.key === Qt.Key_PageUp ? 1 : event.key === Qt.Key_PageDown ? -1 : 0;
        const more = event.key === Qt.Key_Plus || event.key === Qt.Key_Equal ? 1 : event.key === Qt.Key_Minus ? -1 : 0;
        event.accepted = many + more !== 0;
        if (event.accepted && chart.aiming) {
            chart.ships += more + 10 * many;
        } else if (event.accepted) {
            zoomBy(Math.pow(1.3, many + more), chart.chosen.place);
        }
    }

    Connections {
        target: map.chart

        function onLaunched(): void {
            flying.restart();
        }

        function onLooked(place: point): void {
            const across = (map.width / 2 - 50) / map.unit;
            const down = (map.height / 2 - 50) / map.unit;
            if (Math.abs(place.x - map.centre.x) > across || Math.abs(place.y - map.centre.y) > down) {
                map.panTo(Math.max(place.x - across, Math.min(map.centre.x, place.x + across)), Math.max(place.y - down, Math.min(map.centre.y, place.y + down)));
            }
        }
    }

    SequentialAnimation {
        id: flying

        NumberAnimation {
            target: map
            property: "flight"
            from: 0
            to: 1
            duration: Math.max(1, 520 * Theme.stride)
            easing.type: Easing.InOutSine
        }

        ScriptAction {
            script: {
                map.chart.land();
                map.landed();
            }
        }
    }

    MouseArea {
        property point grip

        anchors.fill: parent
        acceptedButtons: Qt.LeftButton | Qt.MiddleButton | Qt.RightButton
        hoverEnabled: true
        cursorShape: pressed ? Qt.ClosedHandCursor : Qt.ArrowCursor
        onPressed: event => {
            grip = Qt.point(event.x, event.y);
            map.forceActiveFocus();
            if (event.button === Qt.RightButton) {
                map.chart.cancel();
            }
        }
        onPositionChanged: event => {
            if (pressed) {
                map.panTo(map.centre.x - (event.x - grip.x) / map.unit, map.centre.y - (event.y - grip.y) / map.unit);
                grip = Qt.point(event.x, event.y);
            }
        }
        onWheel: wheel => map.zoomBy(Math.pow(1.0015, wheel.angleDelta.y), Qt.point((wheel.x - world.x) / map.unit, (wheel.y - world.y) / map.unit))
    }

    StarLayers {
        id: world

        x: Math.round(map.width / 2 - map.centre.x * map.unit)
        y: Math.round(map.height / 2 - 6 - map.centre.y * map.unit)
        chart: map.chart
        unit: map.unit
        flight: map.flight
        onPicked: planet => {
            map.forceActiveFocus();
            map.chart.pick(planet);
        }
    }

    Row {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: 8
        spacing: 4

        IconButton {
            objectName: "previousOwn"
            icon: "previous-button"
            title: qsTr("Your previous planet")
            action: "back"
            repeats: true
            onActivated: map.chart.nextOwn(-1)
        }

        IconButton {
            objectName: "nextOwn"
            icon: "next-button"
            title: qsTr("Your next planet")
            action: "on"
            repeats: true
            onActivated: map.chart.nextOwn(1)
        }

        IconButton {
            objectName: "showAll"
            icon: "expand"
            title: qsTr("The whole map")
            action: "map"
            onActivated: map.showAll()
        }
    }
}
