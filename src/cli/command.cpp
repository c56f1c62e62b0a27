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

Option networkOption()
{
    return countOption(
        "--network-gbps",
        Tr::tr("The summed line rate of the NICs that the job uses on a node, in Gb/s"), 1,
        1'000'000);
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
