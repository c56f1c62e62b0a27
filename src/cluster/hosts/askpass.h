#pragma once

#include "base/descriptor.h"
#include "base/problem.h"

#include <QProcessEnvironment>

// ssh's prompts on their way to the window: ssh starts ringside-agent as its askpass program, and
// that asks over a socket in privateFolder(). An answer is never written anywhere else.
namespace ringside {

/// What the askpass program leaves among ssh's errors when it gets no answer.
inline constexpr const char *LoginCancelled = "The login was not completed.";

struct SshPrompt {
    enum class Kind {
        Secret,
        Question, ///< Answered with "yes".
        Notice    ///< Such as "touch your key". It holds until its line closes.
    };

    Kind kind = Kind::Secret;
    QString text;
    Descriptor line; ///< Closing it without an answer cancels the login.

    void answer(const QString &reply);
};

/// Sends the prompts of this process and its children to the socket that it returns.
Result<Descriptor> listenForPrompts();
/// When that socket is readable.
std::optional<SshPrompt> acceptPrompt(const Descriptor &listener);

bool windowAnswersPrompts();
QProcessEnvironment environmentForSsh();

bool isStartedAsAskpass();
/// Returns the exit status.
int runAskpass(const QString &prompt);

} // namespace ringside
