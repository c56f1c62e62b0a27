#include "cli/command.h"

namespace ringside {

Option jsonOption()
{
    return {"--json", Tr::tr("Print one JSON document, and nothing else")};
}

Option hostOption()
{
    return {"--host", Tr::tr("Work on this host, as ssh knows it"), Option::Kind::Value, "HOST"};
}

Option sshConfigOption()
{
    return {"--ssh-config", Tr::tr("For --host and host:path, in place of ~/.ssh/config"),
            Option::Kind::Value, "FILE"};
}

Result<SshTarget> targetFrom(const Arguments &arguments)
{
    const SshTarget target{arguments.text("host"), arguments.text("ssh-config")};
    return arguments.has("host") ? checkHostName(target.host).map([&] { return target; }) : target;
}

} // namespace ringside
