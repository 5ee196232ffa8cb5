# Only `targets` is required. docs/configuration.md lists every key.
targets:
  - name: default
    kind: local # runs on this machine, for trying Beliefguard out
    model: HuggingFaceTB/SmolLM2-135M-Instruct
    # For your own server: `beliefguard init URL --config my.yaml`.

proxy:
  listen: 127.0.0.1:8080 # point your app here
  guard: observe # score replies; `block` also withholds toxic ones
