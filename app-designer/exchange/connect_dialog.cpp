#include "exchange/connect_dialog.hpp"

#include "prompts.hpp"
#include "services/workspace.hpp"
#include "widgets.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QTabWidget>

namespace es::designer {
namespace {

constexpr int kPostgresPort = 5432;

QLineEdit* namedField(const char* objectName, const std::string& text) {
    auto* field = new QLineEdit(qt(text));
    field->setObjectName(objectName);
    return field;
}

store::Address addressToOffer(const QSettings& settings, const std::string& location) try {
    const std::string last = settings.value("team").toString().toStdString();
    return store::Address::parse(store::isPostgres(location) ? location : last);
} catch (const Error&) {
    return {};
}

} // namespace

ConnectDialog::ConnectDialog(QSettings& settings, const std::string& location, const QString& trouble,
                             QWidget* parent)
    : QDialog(parent), settings_(settings), address_(addressToOffer(settings, location)),
      kinds_(new QTabWidget),
      file_(namedField("databaseFile",
                       store::isPostgres(location) ? store::dataFolder() + "/echospire.db" : location)),
      host_(namedField("host", address_.part("host"))),
      port_(spinBox("port", 1, UINT16_MAX,
                    address_.part("port").empty() ? kPostgresPort : qt(address_.part("port")).toInt())),
      name_(namedField("databaseName", address_.part("dbname"))),
      user_(namedField("login", address_.part("user"))),
      password_(namedField("password", address_.part("password"))), tls_(comboBox("tls")),
      always_(checkBox(tr("Open it whenever the designer starts"), "always")),
      trouble_(plainLabel(trouble, kBad)), open_(button(tr("Open"), "connect")) {
    setWindowTitle(tr("Open a database"));
    setMinimumWidth(520);
    kinds_->setObjectName("kinds");
    kinds_->addTab(fileTab(), tr("A file"));
    kinds_->addTab(teamTab(), tr("PostgreSQL"));
    kinds_->setCurrentIndex(store::isPostgres(location) || !address_.parts.empty() ? 1 : 0);
    trouble_->setObjectName("trouble");
    trouble_->setMinimumHeight(3 * fontMetrics().height());
    always_->setChecked(!remembered(settings).empty());
    QPushButton* cancel = button(tr("Cancel"), "cancel");
    setLayout(down({kinds_, always_, trouble_, holding(across({nullptr, cancel, open_}))}));
    open_->setDefault(true);
    (address_.part("user").empty() ? host_ : password_)->setFocus();
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(open_, &QPushButton::clicked, this, &ConnectDialog::attemptToOpen);
}

QWidget* ConnectDialog::fileTab() {
    QPushButton* browse = button(tr("Browse…"), "browse");
    connect(browse, &QPushButton::clicked, this, [this] {
        askFile(this, windowTitle(), {tr("Databases (*.db)"), tr("All files (*)")}, {},
                [this](const QString& file) { file_->setText(file); });
    });
    return holding(
        down({plainLabel(tr("For one person, with no server. A file that is not there is created."), kMuted),
              holding(across({file_, browse})), nullptr}));
}

QWidget* ConnectDialog::teamTab() {
    host_->setPlaceholderText(tr("This machine"));
    password_->setEchoMode(QLineEdit::Password);
    password_->setPlaceholderText(tr("Never stored; empty uses ~/.pgpass"));
    refill(tls_, {{tr("If the server offers it"), ""},
                  {tr("Required"), "require"},
                  {tr("Required, with its certificate checked"), "verify-full"}});
    if (const QString mode = qt(address_.part("sslmode")); tls_->findData(mode) < 0) {
        tls_->addItem(mode, mode);
    }
    tls_->setCurrentIndex(tls_->findData(qt(address_.part("sslmode"))));
    auto* tab = new QWidget;
    auto* form = new QFormLayout(tab);
    for (const auto& [caption, field] :
         std::initializer_list<std::pair<QString, QWidget*>>{{tr("&Host"), host_},
                                                             {tr("P&ort"), port_},
                                                             {tr("&Database"), name_},
                                                             {tr("&Login"), user_},
                                                             {tr("&Password"), password_},
                                                             {tr("&Encryption"), tls_}}) {
        form->addRow(caption, field);
    }
    return tab;
}

std::string ConnectDialog::location() const {
    if (kinds_->currentIndex() == 0) {
        return QFileInfo(file_->text()).absoluteFilePath().toStdString();
    }
    store::Address address = address_;
    for (const auto& [keyword, value] : {std::pair{"host", host_->text().trimmed()},
                                         {"port", QString::number(port_->value())},
                                         {"dbname", name_->text().trimmed()},
                                         {"user", user_->text().trimmed()},
                                         {"password", password_->text()},
                                         {"sslmode", tls_->currentData().toString()}}) {
        address.parts[keyword] = value.toStdString();
    }
    return address.location();
}

std::string ConnectDialog::remembered(const QSettings& settings) {
    return settings.value("database").toString().toStdString();
}

void ConnectDialog::attemptToOpen() {
    const auto say = [this](const QString& text, bool waits) {
        trouble_->setText(text);
        tint(trouble_, waits ? kMuted : kBad);
        open_->setEnabled(!waits);
        kinds_->setEnabled(!waits);
    };
    say(tr("Opening…"), true);
    worker_.post(
        this, [chosen = location()] { return services::openDatabase(chosen)->postgres(); },
        [this](bool /*postgres*/) {
            if (isVisible()) {
                remember();
                accept();
            }
        },
        [say](const QString& cause) { say(cause, false); });
}

void ConnectDialog::remember() {
    std::string kept = location();
    if (store::isPostgres(kept)) {
        store::Address address = store::Address::parse(kept);
        std::erase_if(address.parts, [](const auto& part) { return part.first.ends_with("password"); });
        kept = address.location();
        settings_.setValue("team", qt(kept));
    }
    settings_.setValue("database", always_->isChecked() ? qt(kept) : QString());
}

} // namespace es::designer
