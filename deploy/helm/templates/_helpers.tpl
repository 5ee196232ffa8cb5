{{- define "beliefguard.name" -}}
{{ ternary .Release.Name (printf "%s-beliefguard" .Release.Name) (contains "beliefguard" .Release.Name) | trunc 48 | trimSuffix "-" }}
{{- end }}

{{- define "beliefguard.instance" -}}
app.kubernetes.io/name: beliefguard
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "beliefguard.labels" -}}
{{ include "beliefguard.instance" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{/* Takes (list $ COMPONENT). */}}
{{- define "beliefguard.selector" -}}
{{ include "beliefguard.instance" (first .) }}
app.kubernetes.io/component: {{ last . }}
{{- end }}
