"""The search for beliefs, the evidence behind them, and the operator's commands."""
