apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: studfloor
  annotations:
    # For ingress-nginx, which would otherwise spool a long body, hole cards and all, to disk.
    nginx.ingress.kubernetes.io/client-body-buffer-size: 1m
spec:
  tls:
    - secretName: studfloor-tls
  rules:
    # Everything but /metrics, which is scraped from each pod.
    - http:
        paths:
          - path: /v1
            pathType: Prefix
            backend: &service
              service:
                name: studfloor
                port:
                  name: http
          - {path: /, pathType: Exact, backend: *service}
          - {path: /page, pathType: Prefix, backend: *service}
          - {path: /docs, pathType: Prefix, backend: *service}
          - {path: /healthz, pathType: Exact, backend: *service}
          # Some controllers refuse a dot in an Exact path.
          - {path: /openapi.json, pathType: ImplementationSpecific, backend: *service}
          - {path: /openapi.yaml, pathType: ImplementationSpecific, backend: *service}
          - {path: /service-worker.js, pathType: ImplementationSpecific, backend: *service}
