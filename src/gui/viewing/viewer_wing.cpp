#include "gui/viewing/viewer_wing.h"

#include "gui/viewing/viewer_page.h"

namespace ringside {

void ViewerWing::adopt(PageServices &services, ViewerPage *page, const QString &title,
                       const QString &manualPage, StartEntry example)
{
    m_services = &services;
    m_page = page;
    services.addPage(page, title, example.icon, manualPage);
    example.triggered = [this] {
        m_services->showPage(m_page);
        m_page->openExample();
    };
    services.addExample(example);
}

std::function<void()> ViewerWing::prepareToOpen(const QStringList &paths)
{
    return [this, paths] {
        m_services->showPage(m_page);
        for (const QString &path : paths)
            m_page->open(path);
    };
}

void ViewerWing::addTo(Workspace &workspace) const
{
    m_page->addTo(workspace);
    if (m_services->isShown(m_page))
        workspace.page = m_page->name();
}

void ViewerWing::restore(const Workspace &workspace)
{
    m_page->restore(workspace);
    if (m_page->name() == workspace.page)
        m_services->showPage(m_page);
}

} // namespace ringside
