apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "beliefguard.name" . }}
  labels: {{- include "beliefguard.labels" . | nindent 4 }}
data:
  config.yaml: | {{- include "beliefguard.config" . | nindent 4 }}
{{- with .Values.files }}
{{- if gt (len (join "" (values .))) 1000000 }}
  {{- fail "files hold over 1 MB, the most that a ConfigMap takes; use extraVolumes" }}
{{- end }}
binaryData:
  {{- range $name, $text := . }}
  {{- if or (eq $name "config.yaml") (not (regexMatch "^\\w[\\w.-]*$" $name)) (not (kindIs "string" $text)) }}
    {{- fail (printf "files.%s must be a file's text under a plain file name; after --set-file, write a dot as \\." $name) }}
  {{- end }}
  {{ quote $name }}: {{ b64enc $text | quote }}
  {{- end }}
{{- end }}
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
