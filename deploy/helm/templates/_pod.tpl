{{/* What the two Deployments share. Takes (list $ COMPONENT), and ends inside the container. */}}
{{- define "beliefguard.pod" -}}
{{- $root := first . }}
{{- $values := $root.Values }}
{{- if kindIs "float64" $values.image.tag }}
  {{- fail "image.tag reads as a number, so 1.10 would become 1.1; put it in quotes" }}
{{- end }}
{{- $own := get $values (last .) -}}
metadata:
  labels: {{- include "beliefguard.selector" . | nindent 4 }}
  annotations:
    {{- /* Both processes read these once, at the start. */}}
    checksum/settings: {{ list $values.config $values.files $values.secret | toJson | sha256sum | quote }}
    {{- with $own.podAnnotations }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
spec:
  automountServiceAccountToken: false
  enableServiceLinks: false
  terminationGracePeriodSeconds: {{ addf $values.config.proxy.drain_delay $values.config.proxy.drain_timeout 10 | ceil | int }}
  imagePullSecrets: {{ toJson $values.image.pullSecrets }}
  nodeSelector: {{ toJson $own.nodeSelector }}
  tolerations: {{ toJson $own.tolerations }}
  affinity: {{ toJson $own.affinity }}
  topologySpreadConstraints:
    - topologyKey: kubernetes.io/hostname
      maxSkew: 1
      whenUnsatisfiable: ScheduleAnyway
      labelSelector:
        matchLabels: {{- include "beliefguard.selector" . | nindent 10 }}
  securityContext:
    runAsNonRoot: true
    {{- if $own.flagVolume }}
    fsGroup: 10001 # the image's group, which must be able to write the flag file
    {{- end }}
    seccompProfile: {type: RuntimeDefault}
  volumes:
    - name: config
      configMap: {name: {{ include "beliefguard.name" $root }}}
    - name: tmp
      emptyDir: {}
    {{- if eq (last .) "proxy" }}
    - {{ merge (dict "name" "flags") ($own.flagVolume | default (dict "emptyDir" dict)) | toJson }}
    {{- end }}
    {{- with $values.extraVolumes }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
  containers:
    - name: {{ last . }}
      image: {{ required "image.repository must name your build of deploy/Dockerfile" $values.image.repository }}:{{ $values.image.tag | default $root.Chart.AppVersion }}
      imagePullPolicy: {{ $values.image.pullPolicy }}
      resources: {{ toJson $own.resources }}
      securityContext:
        allowPrivilegeEscalation: false
        readOnlyRootFilesystem: true
        capabilities: {drop: [ALL]}
      {{- if or $values.secret.existing $values.secret.values }}
      envFrom:
        {{- with $values.secret.existing }}
        - secretRef: {name: {{ quote . }}}
        {{- end }}
        {{- if $values.secret.values }}
        - secretRef: {name: {{ include "beliefguard.name" $root }}-env}
        {{- end }}
      {{- end }}
      volumeMounts:
        - {name: config, mountPath: /etc/beliefguard, readOnly: true}
        - {name: tmp, mountPath: /tmp}
        {{- if eq (last .) "proxy" }}
        - {name: flags, mountPath: /var/lib/beliefguard}
        {{- end }}
        {{- with $values.extraVolumeMounts }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
{{- end }}
