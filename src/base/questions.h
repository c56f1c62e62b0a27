#pragma once

#include "base/tr.h"

namespace ringside {

/// Users come with these questions, so the Start page and the help are sorted by them.
enum class Question { WhySlow, BadNode, GoodNumber, Faster, Worse };
inline constexpr int QuestionCount = 5;

inline QString questionText(Question question)
{
    return QStringList{Tr::tr("Why is my job slow?"), Tr::tr("Is a node bad?"),
                       Tr::tr("Is this number good?"), Tr::tr("Make it faster"),
                       Tr::tr("Did it get worse?")}
        .at(int(question));
}

} // namespace ringside
