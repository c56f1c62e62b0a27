#include "gui/kit/yaml_highlighter.h"

#include "gui/kit/look.h"

namespace ringside {

void YamlHighlighter::highlightBlock(const QString &text)
{
    // The pattern has four groups. They match a comment, a key, quoted text, and a number, constant
    // or anchor.
    static const QRegularExpression token(
        uR"(((?:^|(?<=\s))#.*)|((?:"[^"]*"|[\w.<-]++)(?=\s*:(?:\s|$)))|((?<!\w)(?:"(?:[^"\\]|\\.)*+"|'[^']*'))|((?<![^\s\[,])(?:-?\d[\d._]*[A-Za-z]{0,3}|null|~|true|false|[&*][\w-]+)(?![^\s,\]}])))"_s);
    const Theme &theme = currentTheme();
    const std::array colours = {theme.secondary, theme.accent, theme.success, theme.warning};
    for (const QRegularExpressionMatch &match : token.globalMatch(text.left(2000)))
        setFormat(int(match.capturedStart()), int(match.capturedLength()),
                  colours.at(match.lastCapturedIndex() - 1));
}

} // namespace ringside
