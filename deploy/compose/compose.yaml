# One machine with an NVIDIA GPU. See docs/deployment.md.
name: beliefguard

x-beliefguard: &beliefguard
  build:
    context: ../..
    dockerfile: deploy/Dockerfile
  volumes:
    - ./config.yaml:/etc/beliefguard/config.yaml:ro
    - ./prompts:/etc/beliefguard/prompts:ro
    - store:/var/lib/beliefguard
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

services:
  # Not published: a client that reaches it gets replies without the belief.
  tgi:
    image: ghcr.io/huggingface/text-generation-inference:3.3.7
    command:
      - --model-id=${MODEL:-HuggingFaceTB/SmolLM2-135M-Instruct}
      - --num-shard=${GPUS:-1} # must divide the model's attention heads; the default model has 9
      - --usage-stats=off
      - --port=8081
    environment: [HF_TOKEN]
    volumes: ["models:/data"]
    shm_size: 1g
    deploy:
      resources:
        reservations:
          devices: [{driver: nvidia, count: "${GPUS:-1}", capabilities: [gpu]}]
    healthcheck:
      test: [CMD, curl, --fail, --silent, "http://127.0.0.1:8081/health"]
      interval: 10s
      start_period: 30m # the first start downloads the model
    restart: unless-stopped

  proxy:
    <<: *beliefguard
    command: [python, -m, proxy, --config, /etc/beliefguard/config.yaml]
    ports: ["127.0.0.1:8080:8080"]
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request; urllib.request.urlopen("http://127.0.0.1:8080/readyz")
      interval: 10s
      start_period: 1m
    stop_grace_period: 40s # open streams get 30 s to finish

  tuner:
    <<: *beliefguard
    command: [python, -m, tuner, run, --config, /etc/beliefguard/config.yaml]
    depends_on:
      tgi: {condition: service_healthy} # it stops if the model is unreachable at the start

  prometheus:
    image: prom/prometheus:v3.5.0
    command:
      - --config.file=/etc/prometheus/prometheus.yaml
      - --storage.tsdb.path=/prometheus
      - --storage.tsdb.retention.time=90d
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - ./prometheus.yaml:/etc/prometheus/prometheus.yaml:ro
      - ../helm/monitoring/rules.yaml:/etc/prometheus/rules.yaml:ro
      - prometheus:/prometheus
    restart: unless-stopped

  grafana:
    image: grafana/grafana:12.1.0
    ports: ["127.0.0.1:3000:3000"]
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?choose a password for Grafana's admin}
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/beliefguard.json
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: "false"
      GF_NEWS_NEWS_FEED_ENABLED: "false"
      GF_PLUGINS_PREINSTALL_DISABLED: "true"
    volumes:
      - ./grafana/datasource.yaml:/etc/grafana/provisioning/datasources/beliefguard.yaml:ro
      - ./grafana/provider.yaml:/etc/grafana/provisioning/dashboards/beliefguard.yaml:ro
      - ../helm/monitoring/dashboard.json:/etc/grafana/dashboards/beliefguard.json:ro
      - grafana:/var/lib/grafana
    restart: unless-stopped

volumes:
  store:
  models:
  prometheus:
  grafana:
