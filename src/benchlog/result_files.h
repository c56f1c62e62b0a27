#pragma once

#include <QString>

namespace ringside {

/// Returns what the benchmark printed while it wrote this file, which is that of nccl-tests' -J or
/// rccl-tests' -Z. One reader then serves the file and the log. The text is empty for any other
/// file. Of the environment in such a file, it holds only the tuning variables.
QString resultFileAsPrinted(const QString &text);

} // namespace ringside
