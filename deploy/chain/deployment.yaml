apiVersion: apps/v1
kind: Deployment
metadata:
  name: studfloor
spec:
  # The autoscaler sets the number of replicas.
  selector:
    matchLabels:
      app.kubernetes.io/name: studfloor
  minReadySeconds: 5
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
  template:
    metadata:
      labels:
        app.kubernetes.io/name: studfloor
    spec:
      # A Service named studfloor would otherwise set STUDFLOOR_PORT=tcp://...
      enableServiceLinks: false
      automountServiceAccountToken: false
      # The 10 s pause below, then up to 12 s for requests in flight, with room to spare.
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: studfloor
      containers:
        - name: studfloor
          image: studfloor
          ports:
            - name: http
              containerPort: 8000
          envFrom:
            - configMapRef:
                name: studfloor
          env:
            - name: STUDFLOOR_API_KEYS_FILE
              value: /etc/studfloor/api_keys
            - name: STUDFLOOR_HOUSE
              value: /etc/house/house.toml
          volumeMounts:
            - name: keys
              mountPath: /etc/studfloor
              readOnly: true
            - name: house
              mountPath: /etc/house
              readOnly: true
          # One worker cannot use more than one core, so a CPU limit would only add delay.
          resources:
            requests:
              cpu: 500m
              memory: 128Mi
            limits:
              memory: 256Mi
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 1
            failureThreshold: 60
          readinessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 5
            timeoutSeconds: 3
            failureThreshold: 2
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          lifecycle:
            # Requests keep arriving until every router has heard that the pod is going.
            preStop:
              exec:
                command: [sleep, "10"]
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
      volumes:
        - name: keys
          secret:
            secretName: studfloor-keys
            defaultMode: 288 # 0440, read through fsGroup
        - name: house
          configMap:
            name: studfloor-house
