"""Where model calls are made, paced, judged and recorded."""
