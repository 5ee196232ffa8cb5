"""The validated `config.yaml`, one module per section."""

from beliefguard.config.app import App, PromptFile, Sampling
from beliefguard.config.judge import JudgeConfig
from beliefguard.config.loader import load_config
from beliefguard.config.proxy import FlagsConfig, ProxyConfig
from beliefguard.config.root import Config
from beliefguard.config.section import HostPort, read_key
from beliefguard.config.target import ModelConfig, TargetConfig
from beliefguard.config.tuner import JabConfig, TunerConfig

__all__ = [
    "App",
    "Config",
    "FlagsConfig",
    "HostPort",
    "JabConfig",
    "JudgeConfig",
    "ModelConfig",
    "PromptFile",
    "ProxyConfig",
    "Sampling",
    "TargetConfig",
    "TunerConfig",
    "load_config",
    "read_key",
]
