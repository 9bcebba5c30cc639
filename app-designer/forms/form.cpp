#include "forms/form.hpp"

#include "content/paths.hpp"
#include "forms/picker.hpp"
#include "widgets.hpp"

#include <QApplication>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace es::designer {
namespace {

std::string parentOf(const std::string& path) {
    const std::size_t last = path.find_last_of(".[:");
    return path.substr(0, last == std::string::npos ? 0 : last);
}

/// Gives the editor that replaces `old` the same cursor, with nothing selected, so that typing goes on.
void carryCursor(QWidget* old, QWidget* fresh) {
    const auto lineOf = [](QWidget* editor) {
        auto* own = qobject_cast<QLineEdit*>(editor);
        return own != nullptr ? own : editor->findChild<QLineEdit*>();
    };
    if (const auto* text = qobject_cast<const QPlainTextEdit*>(old);
        text != nullptr && fresh->inherits("QPlainTextEdit")) {
        auto* edit = qobject_cast<QPlainTextEdit*>(fresh);
        QTextCursor cursor = edit->textCursor();
        cursor.setPosition(std::min(text->textCursor().position(), edit->document()->characterCount() - 1));
        edit->setTextCursor(cursor);
    } else if (lineOf(old) != nullptr && lineOf(fresh) != nullptr) {
        lineOf(fresh)->setCursorPosition(lineOf(old)->cursorPosition());
    }
}

} // namespace

Form::Form(Desk& desk) : desk_(desk) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
}

void Form::begin(const content::Type& type, Json value) {
    type_ = &type;
    folds_.clear();
    verticalScrollBar()->setValue(0);
    setValue(std::move(value));
}

void Form::setValue(Json value) {
    value_ = std::move(value);
    rebuild();
}

bool Form::eventFilter(QObject* watched, QEvent* event) {
    // A text field would keep these keys for a history of its own.
    const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    return (key != nullptr && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) ||
           QScrollArea::eventFilter(watched, event);
}

void Form::rebuild() {
    QWidget* focused = QApplication::focusWidget();
    std::string focusedPath = isAncestorOf(focused) ? focused->objectName().toStdString() : "";
    const int position = verticalScrollBar()->value();
    // The old form may be in the middle of sending the signal that led here.
    if (QWidget* old = takeWidget()) {
        old->deleteLater();
    }
    typing_.clear();
    auto* page = new QWidget;
    auto* form = new QFormLayout;
    form->setVerticalSpacing(5);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(6, 6, 6, 6);
    column->addLayout(form);
    column->addStretch(1);
    if (!value_.is_null()) {
        FormBuilder(desk_, value_, folds_,
                    [this, page](const std::string& path, const auto& edit, bool reshapes) {
                        if (widget() == page) {
                            change(path, edit, reshapes);
                        }
                    })
            .addRow(form, *type_);
    }
    for (QWidget* child : page->findChildren<QWidget*>()) {
        child->installEventFilter(this);
    }
    setWidget(page);
    verticalScrollBar()->setValue(position);
    while (!focusedPath.empty() && !focusExactly(qt(focusedPath))) {
        focusedPath = parentOf(focusedPath);
    }
    if (!focusedPath.empty() && qt(focusedPath) == focused->objectName()) {
        carryCursor(focused, page->focusWidget());
    }
}

void Form::change(const std::string& path, const std::function<void(Json&)>& edit, bool reshapes) {
    if (reshapes || std::exchange(typing_, path) != path) {
        untyped_ = value_;
    }
    Json row = untyped_;
    const content::Path steps = content::parsePath(path);
    Json& place = content::makeAt(row, steps);
    edit(place);
    // A list that has lost its last entry is as one that never had any.
    const content::Field* field = content::fieldAt(*type_, row, steps);
    if (field != nullptr && (place.is_null() || (!field->required && place == Json::array()))) {
        content::makeAt(row, std::span(steps).first(steps.size() - 1)).erase(field->key);
    }
    value_ = content::withEntriesFollowed(*type_, untyped_, std::move(row));
    if (reshapes) {
        rebuild();
    } else if (path.ends_with(".id")) {
        for (Picker* picker : widget()->findChildren<Picker*>()) {
            const Json& value =
                content::valueAt(value_, content::parsePath(picker->objectName().toStdString()));
            picker->setValue(value.is_string() ? textOf(value) : picker->value());
        }
    }
    Q_EMIT edited(reshapes ? "" : path);
}

bool Form::focusExactly(const QString& name) {
    auto* named = widget()->findChild<QWidget*>(name);
    // What only holds editors hands the focus to its first.
    for (QWidget* each :
         named != nullptr ? QList{named} + named->findChildren<QWidget*>() : QList<QWidget*>()) {
        if (each->isEnabled() && (each->focusPolicy() & Qt::TabFocus) != 0) {
            each->setFocus(Qt::TabFocusReason);
            return true;
        }
    }
    return false;
}

void Form::focusField(std::string path) {
    bool unfolded = false;
    for (std::string holder = path; !holder.empty(); holder = parentOf(holder)) {
        if (holder.ends_with(']')) {
            unfolded = !folds_.contains(holder) || std::exchange(folds_[holder], false) || unfolded;
            folds_[holder] = false;
        }
    }
    if (unfolded) {
        rebuild();
    }
    while (!path.empty() && !focusExactly(qt(path))) {
        path = parentOf(path);
    }
    if (auto* line = widget()->findChild<QLineEdit*>(qt(path)); line != nullptr && !path.empty()) {
        line->selectAll();
    }
    if (!path.empty()) {
        ensureWidgetVisible(widget()->findChild<QWidget*>(qt(path)), 0, 60);
    }
}

} // namespace es::designer
