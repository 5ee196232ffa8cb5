apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "beliefguard.name" . }}
  labels: {{- include "beliefguard.labels" . | nindent 4 }}
data:
  config.yaml: | {{- include "beliefguard.config" . | nindent 4 }}
{{- with .Values.secret.values }}
---
apiVersion: v1
kind: Secret
metadata:
  name: {{ include "beliefguard.name" $ }}-env
  labels: {{- include "beliefguard.labels" $ | nindent 4 }}
data:
  {{- range $variable, $value := . }}
  {{- if not (kindIs "string" $value) }}
    {{- fail (printf "secret.values.%s must be text; put it in quotes" $variable) }}
  {{- end }}
  {{ quote $variable }}: {{ b64enc $value | quote }}
  {{- end }}
{{- end }}
