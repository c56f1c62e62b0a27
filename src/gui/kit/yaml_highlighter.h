#pragma once

#include <QSyntaxHighlighter>

namespace ringside {

/// Colours the comments, keys and values of YAML text in the theme's colours.
class YamlHighlighter : public QSyntaxHighlighter
{
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString &text) override;
};

} // namespace ringside
