from beliefguard.cli import ModuleGroup, execute
from tuner import commands

if __name__ == "__main__":
    execute(ModuleGroup(commands, "Find, prove and manage the beliefs that the proxy serves."))
