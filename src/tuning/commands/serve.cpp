#include "cli/command.h"
#include "tuning/remote/agent_service.h"

namespace ringside {

Command serveCommand()
{
    return {"serve",
            Tr::tr("Answer a Ringside at the other end of ssh, which starts this by itself"),
            u"ringside serve < /dev/null"_s,
            {},
            [](const Arguments &, const Context &) {
                serveRequests();
                return Done;
            }};
}

} // namespace ringside
