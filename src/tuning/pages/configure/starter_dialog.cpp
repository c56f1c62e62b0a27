#include "tuning/pages/configure/starter_dialog.h"

#include "gui/kit/controls.h"
#include "tuning/editing/starter.h"

#include "ui_starter_form.h"

namespace ringside {
namespace {

class StarterDialog : public QDialog
{
public:
    StarterDialog(QWidget *parent, const std::function<void(const QString &)> &created)
        : QDialog(parent), m_tabs(new QTabWidget), m_line(codeView()), m_preview(codeView()),
          m_error(plainLabel({}, "error")), m_create(pushButton(
                                                Tr::tr("Create"), this,
                                                [this, created] {
                                                    accept();
                                                    created(m_preview->toPlainText());
                                                },
                                                "primary"))
    {
        setWindowTitle(Tr::tr("New Configuration"));
        setAttribute(Qt::WA_DeleteOnClose);
        auto *questions = new QWidget;
        m_form.setupUi(questions);
        const StarterAnswers usual;
        m_form.library->addItems({Tr::tr("NCCL, on NVIDIA GPUs"), Tr::tr("RCCL, on AMD GPUs"),
                                  Tr::tr("Open MPI, on CPUs")});
        m_form.collective->addItems(starterCollectives());
        m_form.fabric->addItems({Tr::tr("InfiniBand"), Tr::tr("RoCE"), Tr::tr("Ethernet, by TCP"),
                                 u"Slingshot"_s, u"AWS EFA"_s, Tr::tr("InfiniBand, by UCX"),
                                 Tr::tr("Another")});
        for (const Launcher *launcher : launchers())
            m_form.launcher->addItem(launcher->title(), launcher->name());
        m_form.ranks->setValue(usual.ranksPerNode);
        m_form.budget->setText(usual.budget);
        m_line->setReadOnly(false);
        m_line->setTabChangesFocus(true);
        m_line->setAccessibleName(Tr::tr("Launch line"));
        m_line->setPlaceholderText(Tr::tr(
            "Paste the line of mpirun, srun, torchrun or another launcher that you use today."));
        m_tabs->addTab(questions, Tr::tr("A Few Questions"));
        m_tabs->addTab(holding(column({m_line}), 8), Tr::tr("From a Launch Line"));
        m_preview->setLineWrapMode(QPlainTextEdit::NoWrap);
        m_preview->setAccessibleName(Tr::tr("Preview"));
        setLayout(column(
            {Stretched{row({Stretched{m_tabs, 4}, Stretched{card(column({m_preview}), 6), 5}})},
             row({Stretched{m_error}, pushButton(Tr::tr("Cancel"), this, [this] { reject(); }),
                  m_create})}));
        layout()->setContentsMargins(16, 12, 16, 16);
        m_create->setDefault(true);
        resize(960, 520);

        connect(m_form.library, &QComboBox::currentIndexChanged, this, [this, usual](int index) {
            m_form.ranks->setValue(Library(index) == Library::OpenMpi ? 2 : usual.ranksPerNode);
        });
        for (const QComboBox *combo : questions->findChildren<QComboBox *>())
            connect(combo, &QComboBox::currentIndexChanged, this, &StarterDialog::preview);
        for (const QSpinBox *count : {m_form.nodes, m_form.ranks})
            connect(count, &QSpinBox::valueChanged, this, &StarterDialog::preview);
        for (const QLineEdit *edit : {m_form.hosts, m_form.budget, m_form.folder})
            connect(edit, &QLineEdit::textChanged, this, &StarterDialog::preview);
        for (const QCheckBox *box : {m_form.perSize, m_form.scan})
            connect(box, &QCheckBox::toggled, this, &StarterDialog::preview);
        connect(m_line, &QPlainTextEdit::textChanged, this, &StarterDialog::preview);
        connect(m_tabs, &QTabWidget::currentChanged, this, &StarterDialog::preview);
        preview();
    }

private:
    void preview()
    {
        const bool scans = m_form.scan->isChecked();
        m_form.fabric->setEnabled(m_form.nodes->value() > 1 || scans);
        for (QWidget *field :
             QList<QWidget *>{m_form.collective, m_form.nodes, m_form.budget, m_form.perSize})
            field->setEnabled(!scans);
        const bool byLine = m_tabs->currentIndex() == 1;
        const Result<QString> text =
            byLine ? configFromLaunchLine(m_line->toPlainText())
                   : starterConfig(
                         {Library(m_form.library->currentIndex()), m_form.collective->currentText(),
                          m_form.nodes->value(), m_form.ranks->value(), m_form.hosts->text(),
                          Fabric(m_form.fabric->currentIndex()),
                          launcherNamed(m_form.launcher->currentData().toString()),
                          m_form.budget->text().trimmed(), m_form.folder->text().trimmed(),
                          m_form.perSize->isChecked(), scans});
        m_preview->setPlainText(text.value_or(QString()));
        m_error->setText(
            text || (byLine && m_line->document()->isEmpty()) ? QString() : text.error().message());
        m_create->setEnabled(text.has_value());
    }

    Ui::StarterForm m_form = {};
    QTabWidget *m_tabs;
    QPlainTextEdit *m_line;
    QPlainTextEdit *m_preview;
    QLabel *m_error;
    QPushButton *m_create;
};

} // namespace

void openStarterDialog(QWidget *parent, const std::function<void(const QString &text)> &created)
{
    (new StarterDialog(parent, created))->open();
}

} // namespace ringside
