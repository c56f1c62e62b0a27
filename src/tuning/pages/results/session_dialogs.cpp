#include "tuning/pages/results/session_dialogs.h"

#include "gui/kit/controls.h"

namespace ringside {
namespace {

void openForm(QWidget *parent, const QString &title, QFormLayout *form,
              const std::function<void()> &accepted)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, parent, accepted);
    form->addRow(buttons);
    dialog->setLayout(form);
    dialog->setMinimumWidth(34 * dialog->fontMetrics().height());
    dialog->open();
}

QLineEdit *addPathRow(QFormLayout &form, const QString &label, const QString &placeholder)
{
    auto *edit = new QLineEdit;
    edit->setAccessibleName(label);
    edit->setPlaceholderText(placeholder);
    QPushButton *browse = pushButton(Tr::tr("Browse…"), edit, [edit, label] {
        askToOpen(edit, label, {Tr::tr("All files (*)")},
                  [edit](const QStringList &paths) { edit->setText(paths.value(0)); });
    });
    browse->setAutoDefault(false);
    form.addRow(label, row({Stretched{edit}, browse}));
    return edit;
}

} // namespace

void askForLabels(QWidget *parent, const SessionInfo &info,
                  const std::function<void(const Overrides &)> &chosen)
{
    auto *name = new QLineEdit(info.overrides.value(NameKey));
    auto *note = new QPlainTextEdit(info.overrides.value(NoteKey));
    name->setAccessibleName(Tr::tr("Name"));
    note->setAccessibleName(Tr::tr("Note"));
    note->setTabChangesFocus(true);
    auto *form = new QFormLayout;
    form->addRow(Tr::tr("Name"), name);
    form->addRow(Tr::tr("Note"), note);
    openForm(parent, Tr::tr("Name and Note"), form, [=] {
        chosen({{NameKey, name->text().simplified()}, {NoteKey, note->toPlainText().trimmed()}});
    });
}

void askForAcceptance(
    QWidget *parent, const QStringList &paths,
    const std::function<void(const QString &, const QString &, const QString &)> &chosen)
{
    auto *form = new QFormLayout;
    form->addRow(Tr::tr("Results"), plainLabel(paths.join(u'\n')));
    QLineEdit *scan =
        addPathRow(*form, Tr::tr("Scan"), Tr::tr("Optional: a scan, or a table of pairs"));
    QLineEdit *marks = addPathRow(*form, Tr::tr("Pass marks"),
                                  Tr::tr("Optional: without them, 80 % of the ceiling passes"));
    auto *setting = new QLineEdit;
    setting->setAccessibleName(Tr::tr("Setting"));
    setting->setPlaceholderText(Tr::tr("Optional: which to judge, where the runs have several"));
    form->addRow(Tr::tr("Setting"), setting);
    openForm(parent, Tr::tr("Acceptance Report"), form, [=] {
        chosen(scan->text().trimmed(), marks->text().trimmed(), setting->text().trimmed());
    });
}

} // namespace ringside
