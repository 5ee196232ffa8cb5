{{- if .Values.monitoring.enabled }}
{{- $name := include "beliefguard.name" . }}
{{- $labels := include "beliefguard.labels" . | fromYaml }}
{{- $selected := merge (dict) .Values.monitoring.labels $labels }}
{{- range $component, $port := dict "proxy" 9464 "tuner" 9465 }}
{{- $selector := include "beliefguard.selector" (list $ $component) }}
---
# Apart from the proxy's Service, so that publishing the proxy does not publish its metrics.
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}-{{ $component }}-metrics
  labels: {{- $selector | nindent 4 }}
spec:
  clusterIP: None
  selector: {{- $selector | nindent 4 }}
  ports:
    - {name: metrics, port: {{ $port }}, targetPort: metrics}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: {{ $name }}-{{ $component }}
  labels: {{- toYaml $selected | nindent 4 }}
spec:
  selector:
    matchLabels: {{- $selector | nindent 6 }}
  endpoints:
    - port: metrics
      interval: 15s
      relabelings:
        - {action: replace, targetLabel: job, replacement: beliefguard-{{ $component }}}
{{- end }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ $name }}
  labels: {{- toYaml $selected | nindent 4 }}
spec: {{- .Files.Get "monitoring/rules.yaml" | nindent 2 }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ $name }}-dashboard
  labels: {{- merge (dict) .Values.monitoring.dashboardLabels $labels | toYaml | nindent 4 }}
data:
  beliefguard.json: | {{- .Files.Get "monitoring/dashboard.json" | nindent 4 }}
{{- end }}
