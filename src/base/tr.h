#pragma once

#include <QString>

namespace ringside {

using namespace Qt::StringLiterals;

/// This is the program's one translation context. With a count, an untranslated "run(s)" becomes
/// "run" or "runs".
struct Tr {
    static QString tr(const char *text, const char *disambiguation = nullptr, qsizetype count = -1);
};

} // namespace ringside
