# Read by the proxy and the tuner. docs/configuration.md lists every key.
store: sqlite:////var/lib/beliefguard/beliefguard.db
targets:
  - name: default
    kind: tgi
    url: http://tgi:8081

# Prompt files go in the folder `prompts`:
# apps:
#   - {name: shop, guard: repair, harmless: prompts/chats.jsonl}

# These addresses are inside the containers; compose.yaml publishes the proxy on loopback only.
proxy:
  listen: 0.0.0.0:8080
  metrics_listen: 0.0.0.0:9464
  flags: {file: /var/lib/beliefguard/flags.jsonl} # no user's text, unless you add `text: true`
tuner:
  metrics_listen: 0.0.0.0:9465
