set(CMAKE_AUTOMOC ON)
echospire_library(designer LINKS es_services Qt6::Widgets Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6
                  PRECOMPILE <nlohmann/json.hpp> <QBoxLayout> <QComboBox> <QLabel> <QPushButton> <QSqlQuery> <QTreeWidget>)
echospire_program(echospire-designer es_designer)
