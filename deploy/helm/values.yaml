image:
  repository: "" # required: build deploy/Dockerfile and push it to your registry
  tag: "" # the chart's appVersion
  pullPolicy: IfNotPresent
  pullSecrets: [] # such as [{name: registry}]

# Becomes config.yaml (docs/configuration.md). The chart sets the addresses to listen on.
config:
  store: "" # required: postgresql://USER@HOST/DATABASE, without the password
  targets: [] # required
  apps: [] # one for each target, if empty
  proxy:
    drain_delay: 5 # seconds for a pod that is stopping to leave the Service
    drain_timeout: 30
  tuner: {}

# Prompt files that the config names, by file name. They go beside config.yaml, 1 MB in all.
# For instance: --set-file 'files.chats\.jsonl=chats.jsonl'
files: {}

# Environment variables for both processes: PGPASSWORD, and each one that the config names.
secret:
  existing: "" # the name of a Secret that you manage
  values: {} # or have the chart make one

proxy:
  replicas: 2 # without autoscaling
  autoscaling:
    enabled: true
    minReplicas: 2
    maxReplicas: 10
    cpuPercent: 60 # of the request
  flagVolume: {} # holds config.proxy.flags.file; by default an emptyDir, which goes with its pod
  maxUnavailable: 1 # the disruption budget
  service:
    type: ClusterIP
    port: 8080
  resources:
    requests: {cpu: 1, memory: 1280Mi} # a replica forwards on one core
    limits: {memory: 3Gi}
  podAnnotations: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}

tuner:
  replicas: 2 # one works on each app and the other stands by; 0 serves without tuning
  resources:
    requests: {cpu: 250m, memory: 1280Mi}
    limits: {memory: 2Gi}
  podAnnotations: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}

# For files that are too large or too private for `files`. Both processes get them.
extraVolumes: []
extraVolumeMounts: []

monitoring:
  enabled: false # ServiceMonitors, rules and the dashboard; needs the Prometheus Operator
  labels: {} # those that your Prometheus selects by, such as {release: kube-prometheus-stack}
  dashboardLabels: {grafana_dashboard: "1"} # those that Grafana's sidecar looks for
