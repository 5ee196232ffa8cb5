from beliefguard import commands
from beliefguard.cli import ModuleGroup, execute


def main() -> None:
    execute(ModuleGroup(commands, "Set up and run the proxy, the tuner and local models."))


if __name__ == "__main__":
    main()
