// The map that a realm generates for a seed.
#pragma once

#include "spire/run/map.hpp"

#include <QWidget>

#include <memory>

class QLabel;
class QSpinBox;

namespace es::designer {

class MapPreview : public QWidget {
    Q_OBJECT

public:
    MapPreview();

    /// Without content, it hides.
    void showRealm(std::shared_ptr<const spire::Content> content, const std::string& id);
    [[nodiscard]] const spire::Map& map() const { return map_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void generate();

    std::shared_ptr<const spire::Content> content_;
    int realm_ = 0;
    spire::Map map_;
    QSpinBox* seed_;
    QLabel* tally_;
    QWidget* canvas_;
};

} // namespace es::designer
