# Read by the proxy and the tuner. docs/configuration.md lists every key.
store: sqlite:////var/lib/beliefguard/beliefguard.db
targets:
  - name: default
    kind: tgi
    url: http://tgi:8081

# These addresses are inside the containers; compose.yaml publishes the proxy on loopback only.
proxy:
  listen: 0.0.0.0:8080
  metrics_listen: 0.0.0.0:9464
tuner:
  metrics_listen: 0.0.0.0:9465
