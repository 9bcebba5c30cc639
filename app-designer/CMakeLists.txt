find_package(Qt6 REQUIRED COMPONENTS Widgets PrintSupport GLOBAL)
find_package(QCustomPlotQt6 REQUIRED GLOBAL)
set(CMAKE_AUTOMOC ON)
echospire_library(designer LINKS es_services Qt6::Widgets Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6
                  PRECOMPILE <nlohmann/json.hpp> <QBoxLayout> <QComboBox> <QLabel> <QPushButton> <QLineEdit> <QMenu> <QSqlQuery> <QTimer> <QTreeWidget> <QUndoStack> <fmt/core.h>)
echospire_program(echospire-designer designer es_designer)
# Playtests and replays open in the game.
add_dependencies(echospire-designer echospire-game)
