#include "simulation/simulation_page.hpp"

#include "prompts.hpp"
#include "simulation/batch_form.hpp"
#include "store/batches.hpp"
#include "widgets.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QTabWidget>
#include <QUrl>

namespace es::designer {
namespace {

constexpr int kBarSteps = 1'000;

} // namespace

SimulationPage::SimulationPage(Desk& desk)
    : desk_(desk), form_(new BatchForm(desk)), start_(button(tr("Simulate"), "simulate")),
      stop_(button(tr("Stop"), "stop")), bar_(new QProgressBar), kept_(comboBox("kept")),
      deleteKept_(button(tr("Delete"), "deleteBatch")), tabs_(new QTabWidget), headline_(plainLabel()),
      onWorkers_(checkBox(tr("Send to workers"), "onWorkers")),
      redis_(
          new QLineEdit(qEnvironmentVariable("ECHOSPIRE_REDIS", desk.settings.value("redis").toString()))) {
    onWorkers_->setToolTip(tr("An overview can be played by every `echospire worker` on a Redis."));
    redis_->setObjectName("redis");
    redis_->setPlaceholderText("redis://host:6379");
    redis_->setAccessibleName(tr("The address of Redis"));
    redis_->setFixedWidth(200);
    redis_->setEchoMode(redis_->text().contains('@') ? QLineEdit::PasswordEchoOnEdit : QLineEdit::Normal);
    bar_->setObjectName("progress");
    bar_->setTextVisible(false);
    headline_->setObjectName("headline");
    tabs_->setObjectName("studies");
    tabs_->setDocumentMode(true);
    kept_->setPlaceholderText(tr("Earlier batches"));
    kept_->setMinimumContentsLength(52);
    for (const auto make : {overviewView, powerView, difficultyView, comparisonView, tunerView, loopsView,
                            abyssView, galaxyView}) {
        StudyView* view = make(desk);
        view->layout()->setContentsMargins(0, 6, 0, 0);
        tabs_->addTab(view, view->title);
    }
    QBoxLayout* controls = across({form_});
    for (QWidget* widget : std::initializer_list<QWidget*>{start_, stop_, bar_}) {
        controls->addWidget(widget, widget == bar_ ? 1 : 0, Qt::AlignBottom);
    }
    setLayout(down(
        {holding(across({headingLabel(tr("Simulation")), nullptr, onWorkers_, redis_, kept_, deleteKept_})),
         holding(controls), headline_, tabs_}));

    ticker_.setInterval(std::chrono::milliseconds(100));
    connect(&ticker_, &QTimer::timeout, this, [this] {
        bar_->setValue(static_cast<int>(std::ceil(kBarSteps * mean(progress_->done, work_))));
        bar_->setToolTip(tr("%1 played").arg(progress_->done.load()));
    });
    connect(start_, &QPushButton::clicked, this, &SimulationPage::start);
    connect(stop_, &QPushButton::clicked, this, [this] { progress_->cancelled = true; });
    connect(tabs_, &QTabWidget::currentChanged, this, [this] {
        form_->adaptTo(currentView()->kind);
        updateControls();
    });
    connect(onWorkers_, &QCheckBox::toggled, this, &SimulationPage::updateControls);
    connect(kept_, &QComboBox::activated, this, &SimulationPage::openKept);
    connect(deleteKept_, &QPushButton::clicked, this, &SimulationPage::deleteKept);
    updateControls();
}

SimulationPage::~SimulationPage() {
    if (progress_) {
        progress_->cancelled = true;
    }
}

void SimulationPage::showEvent(QShowEvent* /*event*/) {
    listKept();
}

StudyView* SimulationPage::currentView() const {
    return qobject_cast<StudyView*>(tabs_->currentWidget());
}

void SimulationPage::updateControls() {
    const auto shown = shown_.find(currentView());
    const bool any = shown != shown_.end();
    start_->setEnabled(!progress_);
    onWorkers_->setEnabled(currentView()->kind == services::StudyKind::Overview);
    redis_->setVisible(onWorkers_->isEnabled() && onWorkers_->isChecked());
    stop_->setEnabled(progress_ != nullptr);
    const QString usual = any ? shown->second.second : currentView()->purpose;
    headline_->setText(progress_ && sent_ ? tr("Sent to the workers. It waits until one is running.")
                                          : usual);
    tint(headline_, any ? kAccent : kMuted);
    kept_->setCurrentIndex(any ? kept_->findData(QString::number(shown->second.first)) : -1);
    deleteKept_->setEnabled(kept_->currentIndex() >= 0);
}

std::string SimulationPage::chosenRedis() {
    if (redis_->isHidden()) {
        return {};
    }
    const QString address = redis_->text().trimmed();
    if (address.isEmpty()) {
        fail("give the address of the workers' Redis");
    }
    desk_.settings.setValue("redis", QUrl(address).toString(QUrl::RemovePassword));
    return address.toStdString();
}

void SimulationPage::start() {
    const QString title = tr("Nothing was simulated");
    services::StudyRequest request = form_->request(currentView()->kind);
    if (!attempt(this, title, [&] {
            currentView()->complete(request);
            request.redis = chosenRedis();
        })) {
        return;
    }
    desk_.draft.withStore(
        this, title,
        [request](store::Database& db) {
            return std::make_shared<const services::Subjects>(services::loadSubjects(db, request));
        },
        [this, request](const auto& subjects) { play(request, subjects); });
}

void SimulationPage::play(const services::StudyRequest& request,
                          const std::shared_ptr<const services::Subjects>& subjects) {
    if (progress_) {
        return;
    }
    progress_ = std::make_shared<sim::Progress>();
    work_ = services::workOf(request, subjects->played);
    bar_->setRange(0, work_ > 0 ? kBarSteps : 0);
    sent_ = !request.redis.empty();
    ticker_.start();
    updateControls();
    const auto keep = [this](const std::shared_ptr<const services::Study>& study) {
        finish();
        present(*study, 0);
        if (!desk_.draft.mayWrite()) {
            return;
        }
        desk_.draft.withStore(
            this, tr("The batch was not kept"),
            [study](store::Database& db) { return services::keepStudy(db, *study); },
            [this, view = currentView()](std::int64_t id) {
                shown_[view].first = id;
                listKept();
            });
    };
    worker_.post(
        this,
        [request, subjects, progress = progress_] {
            return std::make_shared<const services::Study>(services::study(request, *subjects, *progress));
        },
        keep,
        [this](const QString& cause) {
            const bool stopped = progress_->cancelled;
            finish();
            if (!stopped) {
                tell(this, tr("The simulation failed"), cause);
            }
        });
}

void SimulationPage::finish() {
    ticker_.stop();
    progress_.reset();
    bar_->setRange(0, kBarSteps);
    bar_->reset();
    updateControls();
}

void SimulationPage::present(const services::Study& study, std::int64_t kept) {
    tabs_->setCurrentIndex(spire::ordinal(study.request.kind));
    currentView()->present(study);
    shown_[currentView()] = {kept, qt(study.summary)};
    updateControls();
}

void SimulationPage::listKept() {
    desk_.draft.withStore(
        this, tr("The batches cannot be listed"), &store::listBatches,
        [this](const std::vector<store::BatchInfo>& batches) {
            QList<std::pair<QString, QString>> items;
            for (const store::BatchInfo& batch : batches) {
                items.append({localTime(batch.time) + "  " + qt(batch.title), QString::number(batch.id)});
            }
            refill(kept_, items);
            updateControls();
        });
}

void SimulationPage::openKept() {
    const std::int64_t id = kept_->currentData().toLongLong();
    desk_.draft.withStore(
        this, tr("The batch cannot be loaded"),
        [id](store::Database& db) { return services::loadStudy(db, id); },
        [this, id](const services::Study& study) { present(study, id); });
}

void SimulationPage::deleteKept() {
    confirm(this, tr("Delete this batch?"), kept_->currentText(), tr("Delete"),
            [this, id = kept_->currentData().toLongLong()] {
                desk_.draft.withStore(
                    this, tr("The batch was not deleted"),
                    [id](store::Database& db) {
                        store::deleteBatch(db, id);
                        return id;
                    },
                    [this](std::int64_t /*id*/) { listKept(); });
            });
}

} // namespace es::designer
