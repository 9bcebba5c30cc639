// The view-model of the log: what has happened since the run was opened, in words.
#pragma once

#include "run/play.hpp"
#include "view_list.hpp"

namespace es::game {

/// Each row is an OptionView: a heading if it is `marked`, else a line with an icon.
class Chronicle : public ViewList {
    Q_OBJECT

public:
    explicit Chronicle(Play& play);

private:
    void restart();
    void record(const std::vector<spire::Event>& events);
    void recordStep(int step);
    void add(const QString& text, const char* icon, bool heading = false);

    Play& play_;
    bool jumped_ = false;
};

} // namespace es::game
