"""A model server for trying the product: TGI's API over any causal model of transformers.

`supervisor` starts it, `api` speaks HTTP, `engine` batches requests and `runners` do the sums.
"""

from beliefguard.local.supervisor import serving

__all__ = ["serving"]
