// A number that stays readable over any picture.
import QtQuick
import EchoSpire

Label {
    wrapMode: Text.NoWrap
    style: Text.Outline
    styleColor: Theme.night
    font.weight: Font.Bold
}
