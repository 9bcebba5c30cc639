// The designer's style, colours and font.
#pragma once

namespace es::designer {

void applyLook();

} // namespace es::designer
