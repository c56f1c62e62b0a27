#pragma once

#include "base/descriptor.h"
#include "base/problem.h"

#include <QProcessEnvironment>

// These functions carry ssh's prompts to the window. ssh starts ringside-agent as its askpass
// program, and that asks the window over a socket in privateFolder(). An answer is never written
// anywhere else.
namespace ringside {

/// The askpass program prints this among ssh's errors when it gets no answer.
inline constexpr const char *LoginCancelled = "The login was not completed.";

/// Holds one prompt of ssh, and the socket on which it waits for the answer.
struct SshPrompt {
    enum class Kind {
        Secret,
        Question, ///< It is answered with "yes".
        Notice    ///< A notice, such as "touch your key", is shown until `line` closes.
    };

    Kind kind = Kind::Secret;
    QString text;
    Descriptor line; ///< Closing this socket without an answer cancels the login.

    void answer(const QString &reply);
};

/// Sends the prompts of this process and its children to the socket that it returns.
Result<Descriptor> listenForPrompts();
/// Takes the next prompt. Call it when the listening socket is readable.
std::optional<SshPrompt> acceptPrompt(const Descriptor &listener);

bool windowAnswersPrompts();
QProcessEnvironment environmentForSsh();

bool isStartedAsAskpass();
/// Acts as ssh's askpass program, and returns the exit status.
int runAskpass(const QString &prompt);

} // namespace ringside
