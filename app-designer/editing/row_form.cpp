#include "editing/row_form.hpp"

#include "content/exchange.hpp"
#include "content/parse.hpp"
#include "content/values.hpp"
#include "prompts.hpp"
#include "services/modes.hpp"
#include "widgets.hpp"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTabWidget>

namespace es::designer {

RowForm::RowForm(Desk& desk)
    : desk_(desk), title_(headingLabel()), problems_(plainLabel({}, kBad)), views_(new QTabWidget),
      form_(new Form(desk)), json_(new QPlainTextEdit), jsonProblem_(plainLabel({}, kBad)) {
    title_->setWordWrap(false);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    problems_->setObjectName("rowProblems");
    json_->setObjectName("json");
    json_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    jsonProblem_->setObjectName("jsonProblem");
    views_->setObjectName("views");
    views_->setTabPosition(QTabWidget::South);
    views_->setDocumentMode(true);
    views_->addTab(form_, tr("Form"));
    views_->addTab(holding(down({json_, jsonProblem_})), tr("JSON"));
    setLayout(down({title_, views_, problems_}));
    layout()->setContentsMargins(4, 0, 0, 2);
    layout()->setSpacing(2);

    connect(form_, &Form::edited, this,
            [this](const std::string& field) { desk_.draft.edit(row_, form_->value(), field); });
    connect(json_, &QPlainTextEdit::textChanged, this, &RowForm::takeJson);
    connect(views_, &QTabWidget::currentChanged, this, &RowForm::showJson);
    connect(&desk.draft, &Draft::rowsChanged, this, &RowForm::follow);
    connect(&desk.draft, &Draft::reloaded, this, &RowForm::follow);
    connect(&desk.draft, &Draft::reviewed, this, &RowForm::updateHeader);
}

void RowForm::showRow(const content::RowKey& row) {
    if (const content::RowKey last = std::exchange(row_, row); last != row) {
        if (jsonProblem_->isVisible()) {
            Q_EMIT desk_.said(
                tr("The last change to the JSON of %1 did not fit, and was left out.").arg(qt(last.second)));
        }
        form_->begin(*services::schema().table(row.first).row, stored());
        showJson();
        updateHeader();
    }
}

void RowForm::focusField(const std::string& path) {
    if (!path.empty()) {
        views_->setCurrentIndex(0);
        form_->focusField(path);
    }
}

void RowForm::follow() {
    if (stored() != form_->value()) {
        form_->setValue(stored());
    }
    if (stored() != inJson_) {
        showJson();
    }
    updateHeader();
}

void RowForm::showJson() {
    if (views_->currentWidget() == form_) {
        return;
    }
    inJson_ = stored();
    const QSignalBlocker quiet(json_);
    json_->setReadOnly(inJson_.is_null());
    json_->setPlainText(
        inJson_.is_null() ? "" : qt(content::rowText(services::schema().table(row_.first), inJson_)));
    jsonProblem_->hide();
}

void RowForm::takeJson() {
    try {
        Json row = content::respelled(*services::schema().table(row_.first).row,
                                      content::parseJson(json_->toPlainText().toStdString(), {}));
        if (content::memberOf(row, "id") != row_.second) {
            fail("the id must stay {}; Rename changes it everywhere", row_.second);
        }
        services::requireShape(desk_.draft.tables(), {{row_.first, row_.second, stored(), row}});
        inJson_ = row;
        desk_.draft.edit(row_, std::move(row), "json");
        jsonProblem_->hide();
    } catch (const Error& error) {
        jsonProblem_->setText(tr("Not taken in yet: %1").arg(QString(error.what()).section('\n', 0, 0)));
        jsonProblem_->show();
    }
}

void RowForm::updateHeader() {
    title_->setText(stored().is_null() ? tr("No row is selected") : desk_.nameOf(row_.first, row_.second));
    constexpr std::size_t kProblemsShown = 3;
    content::Problems own;
    for (const content::Problem& problem : desk_.draft.review().problems) {
        if (problem.table == row_.first && problem.row == row_.second && own.size() < kProblemsShown) {
            own.push_back({.field = problem.field, .message = problem.message});
        }
    }
    problems_->setText(problemLines(own));
    problems_->setVisible(!own.empty());
}

} // namespace es::designer
