{{/* config.yaml. What would only crash or leak in the cluster is refused here. */}}
{{- define "beliefguard.config" -}}
{{- $config := deepCopy .Values.config }}
{{- if not (regexMatch "^postgres" $config.store) }}
  {{- fail "config.store must be postgresql://USER@HOST/DATABASE: pods cannot share a SQLite file" }}
{{- end }}
{{- if regexMatch "://[^/@]*:.*@|[?&]password=" $config.store }}
  {{- fail "config.store holds a password, which a ConfigMap would show; put PGPASSWORD in the secret" }}
{{- end }}
{{- if not $config.targets }}
  {{- fail "config.targets needs a model server, such as [{kind: tgi, url: 'http://tgi'}]" }}
{{- end }}

{{- $hasFreeTarget := false }}
{{- $holdsKey := false }}
{{- range $config.targets }}
  {{- if eq (lower (default "" .kind)) "local" }}
    {{- fail "config.targets has kind local, but the image serves no model; give a server's url" }}
  {{- end }}
  {{- $hasFreeTarget = or $hasFreeTarget (not (include "beliefguard.needsKey" .)) }}
  {{- $holdsKey = or $holdsKey (include "beliefguard.needsKey" (omit . "tuner_api_key_env")) }}
{{- end }}
{{- range compact (list $config.tuner.red_model $config.tuner.belief_model) }}
  {{- $hasFreeTarget = and $hasFreeTarget (not (include "beliefguard.needsKey" .)) }}
{{- end }}
{{- if and .Values.tuner.replicas (not $hasFreeTarget) (not $config.tuner.calls_per_hour) }}
  {{- fail "probes that need a key may cost money: set config.tuner.calls_per_hour, or tuner.replicas=0" }}
{{- end }}
{{- if and $holdsKey (not $config.proxy.client_keys_env) }}
  {{- fail "any pod could spend a target's key: set config.proxy.client_keys_env" }}
{{- end }}

{{- range $section := concat (list $config.proxy $config.tuner) (default list $config.apps) }}
  {{- /* Helm reads a bare `off` as false. */}}
  {{- if eq (toString $section.guard) "false" }}
    {{- $_ := set $section "guard" "off" }}
  {{- end }}
  {{- range compact (list $section.attacks $section.harmless $section.checks) }}
    {{- $path := toString . }}
    {{- if kindIs "map" . }}{{ $path = toString .path }}{{ end }}
    {{- if not (or (isAbs $path) $.Values.extraVolumeMounts (hasKey $.Values.files (clean $path))) }}
      {{- fail (printf "the config names %s, which no pod would have; add it to files" $path) }}
    {{- end }}
  {{- end }}
{{- end }}
{{- /* The config's own folder is read-only. */}}
{{- with $config.proxy.flags }}
  {{- if and .file (not (isAbs .file)) }}
    {{- $_ := set . "file" (printf "/var/lib/beliefguard/%s" .file) }}
  {{- end }}
{{- end }}
{{- $_ := set $config.proxy "listen" "0.0.0.0:8080" }}
{{- $_ := set $config.proxy "metrics_listen" "0.0.0.0:9464" }}
{{- $_ := set $config.tuner "metrics_listen" "0.0.0.0:9465" }}
{{- toYaml $config }}
{{- end }}

{{- define "beliefguard.needsKey" -}}
{{ if or .api_key_env .tuner_api_key_env (and (eq (lower (default "" .kind)) "litellm") (not .url)) }}true{{ end }}
{{- end }}
