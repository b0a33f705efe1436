# Judges estate.ndjson.gz in shards. The volume must be writable from several nodes at once, and the
# ConfigMap holds bailiwick.yaml. The pods need no credentials. See docs/scaling.md.
apiVersion: batch/v1
kind: Job
metadata:
  name: bailiwick-shards
spec:
  completionMode: Indexed
  completions: 4 # The same as in --shard.
  parallelism: 4
  backoffLimitPerIndex: 2
  podFailurePolicy:
    rules:
      # Bad input and gaps would be the same on another try. The other shards go on.
      - action: FailIndex
        onExitCodes: {operator: In, values: [2, 3]}
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 65532
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: scan
          image: europe-west1-docker.pkg.dev/example-audit/tools/bailiwick:v1
          workingDir: /mnt
          args:
            - inventory
            - reports/estate.ndjson.gz
            - --config=settings/bailiwick.yaml
            - --shard=auto/4
            - --track=reports/baseline.json
            - --output=reports/shard-{shard}.json
            - --format=none
          resources:
            requests: {cpu: "2", memory: 4Gi}
            limits: {memory: 4Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: reports, mountPath: /mnt/reports}
            - {name: settings, mountPath: /mnt/settings, readOnly: true}
      volumes:
        - name: reports
          persistentVolumeClaim: {claimName: bailiwick-reports}
        - name: settings
          configMap: {name: bailiwick-settings}
