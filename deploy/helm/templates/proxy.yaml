{{- $name := printf "%s-proxy" (include "beliefguard.name" .) }}
{{- $proxy := list . "proxy" }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $name }}
  labels: {{- include "beliefguard.labels" . | nindent 4 }}
spec:
  {{- if not .Values.proxy.autoscaling.enabled }}
  replicas: {{ .Values.proxy.replicas }}
  {{- end }}
  strategy:
    rollingUpdate: {maxUnavailable: 0}
  selector:
    matchLabels: {{- include "beliefguard.selector" $proxy | nindent 6 }}
  template: {{- include "beliefguard.pod" $proxy | nindent 4 }}
          command: [python, -m, proxy, --config, /etc/beliefguard/config.yaml]
          ports:
            - {name: http, containerPort: 8080}
            - {name: metrics, containerPort: 9464}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            failureThreshold: 90
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
            failureThreshold: 6
---
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}
  labels: {{- include "beliefguard.labels" . | nindent 4 }}
spec:
  type: {{ .Values.proxy.service.type }}
  selector: {{- include "beliefguard.selector" $proxy | nindent 4 }}
  ports:
    - {name: http, port: {{ .Values.proxy.service.port }}, targetPort: http}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ $name }}
  labels: {{- include "beliefguard.labels" . | nindent 4 }}
spec:
  maxUnavailable: {{ .Values.proxy.maxUnavailable }}
  selector:
    matchLabels: {{- include "beliefguard.selector" $proxy | nindent 6 }}
{{- with .Values.proxy.autoscaling }}
{{- if .enabled }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: {{ $name }}
  labels: {{- include "beliefguard.labels" $ | nindent 4 }}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: {{ $name }}}
  minReplicas: {{ .minReplicas }}
  maxReplicas: {{ .maxReplicas }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: {{ .cpuPercent }}}
{{- end }}
{{- end }}
