apiVersion: 1
providers:
  - name: Beliefguard
    type: file
    options:
      path: /etc/grafana/dashboards
