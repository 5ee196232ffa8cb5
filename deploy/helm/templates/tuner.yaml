{{- $tuner := list . "tuner" }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "beliefguard.name" . }}-tuner
  labels: {{- include "beliefguard.labels" . | nindent 4 }}
spec:
  replicas: {{ .Values.tuner.replicas }}
  selector:
    matchLabels: {{- include "beliefguard.selector" $tuner | nindent 6 }}
  template: {{- include "beliefguard.pod" $tuner | nindent 4 }}
          command: [python, -m, tuner, run, --config, /etc/beliefguard/config.yaml]
          ports:
            - {name: metrics, containerPort: 9465}
          startupProbe:
            httpGet: {path: /metrics, port: metrics}
            periodSeconds: 2
            failureThreshold: 90
          livenessProbe:
            httpGet: {path: /metrics, port: metrics}
            timeoutSeconds: 5
            failureThreshold: 6
