#pragma once

#include "gui/viewing/wing.h"

namespace ringside {

class ViewerPage;

/// This is the base of a wing that consists of one ViewerPage.
class ViewerWing : public Wing
{
public:
    std::function<void()> prepareToOpen(const QStringList &paths) override;
    void addTo(Workspace &workspace) const override;
    void restore(const Workspace &workspace) override;

protected:
    /// Adds the page to the window, and must be called by addPages(). The `example` entry opens the
    /// page's example, and the page uses its icon.
    void adopt(PageServices &services, ViewerPage *page, const QString &title,
               const QString &manualPage, StartEntry example);

private:
    PageServices *m_services = nullptr;
    ViewerPage *m_page = nullptr;
};

} // namespace ringside
