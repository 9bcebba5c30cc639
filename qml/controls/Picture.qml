// Artwork at the stage's density.
import QtQuick
import EchoSpire

ArtItem {
    // Above 1 for what grows under the pointer, below it for what is soft anyway.
    property real sharpness: 1
    // Much of it is clear. The software renderer would show seams between the parts that are not.
    property bool hollow: false

    sparse: hollow && !Attention.softwareRenderer
    density: Attention.density * sharpness
}
