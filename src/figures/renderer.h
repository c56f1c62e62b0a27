#pragma once

#include "base/names.h"
#include "base/problem.h"
#include "figures/report.h"

namespace ringside {

enum class FigureSize { Column, Page, Report, Slide };
inline constexpr Names<FigureSize, 4> figureSizeNames{{{{FigureSize::Column, "column"},
                                                        {FigureSize::Page, "page"},
                                                        {FigureSize::Report, "report"},
                                                        {FigureSize::Slide, "slide"}}}};

/// Returns the endings of the files that a figure can be saved as.
inline QStringList figureFormats()
{
    return {u"pdf"_s, u"svg"_s, u"png"_s, u"csv"_s};
}

/// Draws figures and reports into files, in the format that the name ends in. It is implemented in
/// render/, which ringside-agent does not link, and works on the QApplication's thread.
class Renderer
{
public:
    virtual ~Renderer() = default;

    virtual Result<void> save(const Figure &figure, FigureSize size, const QString &path) const = 0;
    virtual Result<void> save(const Report &report, const QString &path) const = 0;
};

} // namespace ringside
