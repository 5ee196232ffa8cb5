global:
  scrape_interval: 15s

rule_files: [rules.yaml]

# The dashboard and the rules know the processes by these job names.
scrape_configs:
  - job_name: beliefguard-proxy
    static_configs:
      - targets: ["proxy:9464"]
  - job_name: beliefguard-tuner
    static_configs:
      - targets: ["tuner:9465"]
