"""The validated `config.yaml`, one module per section."""

from beliefguard.config.judge import JudgeConfig
from beliefguard.config.loader import load_config
from beliefguard.config.proxy import ProxyConfig
from beliefguard.config.root import Config
from beliefguard.config.section import HostPort, read_key
from beliefguard.config.target import ModelConfig, TargetConfig
from beliefguard.config.tuner import JabConfig, Sampling, TunerConfig

__all__ = [
    "Config",
    "HostPort",
    "JabConfig",
    "JudgeConfig",
    "ModelConfig",
    "ProxyConfig",
    "Sampling",
    "TargetConfig",
    "TunerConfig",
    "load_config",
    "read_key",
]
