#include "gui/hosts/prompt_server.h"

#include "cluster/hosts/askpass.h"
#include "gui/kit/controls.h"

namespace ringside {
namespace {

class PromptDialog : public QDialog
{
public:
    PromptDialog(SshPrompt prompt, QWidget *parent)
        : QDialog(parent), m_prompt(std::move(prompt)),
          m_ending(m_prompt.line.get(), QSocketNotifier::Read)
    {
        using enum SshPrompt::Kind;
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(Tr::tr("ssh Asks"));
        auto *secret = new QLineEdit;
        secret->setEchoMode(QLineEdit::Password);
        secret->setAccessibleName(Tr::tr("Answer"));
        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        QPushButton *cancel = buttons->button(QDialogButtonBox::Cancel);
        cancel->setIcon({});
        if (m_prompt.kind == Secret)
            setRole(buttons->addButton(Tr::tr("Log In"), QDialogButtonBox::AcceptRole), "primary");
        else if (m_prompt.kind == Question)
            // The button is not the default, because a stray key press must not trust a host.
            buttons->addButton(Tr::tr("Yes, Continue"), QDialogButtonBox::YesRole)
                ->setAutoDefault(false);
        QLabel *note = plainLabel(Tr::tr("It goes to ssh, and is not stored."), "secondary");
        setLayout(column({plainLabel(m_prompt.text), secret, note, buttons}));
        layout()->setContentsMargins(16, 16, 16, 16);
        secret->setVisible(m_prompt.kind == Secret);
        note->setVisible(m_prompt.kind == Secret);
        setMinimumWidth(fontMetrics().averageCharWidth() * (m_prompt.kind == Secret ? 56 : 110));
        m_prompt.kind == Secret ? secret->setFocus() : cancel->setFocus();

        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(&m_ending, &QSocketNotifier::activated, this, &QDialog::reject);
        connect(this, &QDialog::finished, this, [this, secret](int result) {
            m_ending.setEnabled(false);
            if (result == Accepted)
                m_prompt.answer(m_prompt.kind == Secret ? secret->text() : u"yes"_s);
            m_prompt.line.reset();
        });
    }

private:
    SshPrompt m_prompt;
    QSocketNotifier m_ending; ///< This fires when ssh has stopped waiting.
};

} // namespace

void answerSshPrompts(QWidget *window)
{
    Result<Descriptor> listening = listenForPrompts();
    if (!listening)
        return;
    const auto listener = std::make_shared<Descriptor>(std::move(*listening));
    auto *notifier = new QSocketNotifier(listener->get(), QSocketNotifier::Read, window);
    QObject::connect(notifier, &QSocketNotifier::activated, notifier, [listener, window] {
        QWidget *front = QApplication::activeModalWidget();
        if (std::optional<SshPrompt> prompt = acceptPrompt(*listener))
            (new PromptDialog(std::move(*prompt),
                              front && !dynamic_cast<PromptDialog *>(front) ? front : window))
                ->open();
    });
}

} // namespace ringside
