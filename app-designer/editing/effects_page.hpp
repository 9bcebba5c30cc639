// The reference of effects: what each verb does, its parameters, and where it is used.
#pragma once

#include "desk.hpp"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace es::designer {

class PlaceList;

class EffectsPage : public QWidget {
    Q_OBJECT

public:
    explicit EffectsPage(Desk& desk);

    void showVerb(const QString& id);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void countUsages();
    void showSelection();

    Desk& desk_;
    std::map<std::string, std::vector<content::Usage>> usages_;
    QLineEdit* search_;
    QTreeWidget* verbs_;
    QLabel* name_;
    QLabel* help_;
    QTreeWidget* params_;
    QLabel* usedBy_;
    PlaceList* places_;
};

} // namespace es::designer
