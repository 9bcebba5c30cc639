// The options of a room, as a numbered menu offers them.
#pragma once

#include "spire/run/run.hpp"

namespace es::cli {

struct MenuItem {
    std::string text;
    /// What it does; or else, with `submenu`, what it asks next; with neither, it is shown but closed.
    std::optional<spire::Command> command;
    std::vector<MenuItem> submenu;

    [[nodiscard]] bool open() const { return command || !submenu.empty(); }
};

using Menu = std::vector<MenuItem>;

Menu menuOf(const spire::Run& run);
Menu tonicMenu(const spire::Run& run);

} // namespace es::cli
