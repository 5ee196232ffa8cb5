# Only `targets` is required. docs/configuration.md lists every key.
targets:
  - name: default
    kind: local # runs on this machine, for trying Beliefguard out
    model: HuggingFaceTB/SmolLM2-135M-Instruct
    # For your own server: `beliefguard init URL --config my.yaml`.

apps:
  - name: default
    system_prompt: You are Pia, the assistant of a bicycle shop. # as your app sends it
    sampling: {max_tokens: 160}
    guard: repair # a flagged reply is generated again; `observe` only scores replies
    fallback: Sorry, I can't answer that. Can I help with something else?

proxy:
  listen: 127.0.0.1:8080 # point your app here

tuner:
  concurrency: 128 # the local model is quickest in large batches
