import gc

from beliefguard.cli import ModuleGroup, execute
from tuner import commands

if __name__ == "__main__":
    gc.set_threshold(50_000)  # at the default, collecting takes a sixth of a run
    execute(ModuleGroup(commands, "Find, prove and manage the beliefs that the proxy serves."))
