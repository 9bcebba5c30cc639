// A large panel that holds a part of a screen.
import QtQuick
import EchoSpire

Panel {
    edge: Theme.bronze
    cut: 14
    braced: true
}
