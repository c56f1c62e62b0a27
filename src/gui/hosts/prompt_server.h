#pragma once

class QWidget;

namespace ringside {

/// From now on, ssh asks for passwords, codes and trust in new keys in dialogs of this window.
void answerSshPrompts(QWidget *window);

} // namespace ringside
