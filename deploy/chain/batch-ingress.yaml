# Annotations apply to a whole Ingress, so the one path with a larger body has its own.
# These are ingress-nginx's. Give another controller the same limits in its own terms.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: studfloor-batch
  annotations:
    nginx.ingress.kubernetes.io/proxy-body-size: 4m
    nginx.ingress.kubernetes.io/proxy-send-timeout: "15"
    nginx.ingress.kubernetes.io/proxy-read-timeout: "15"
    # Passed on as it comes, both ways, so that no hole card is spooled to disk.
    nginx.ingress.kubernetes.io/proxy-request-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-buffering: "off"
spec:
  tls:
    - secretName: studfloor-tls
  rules:
    - http:
        paths:
          - path: /v1/batch
            pathType: Exact
            backend:
              service:
                name: studfloor
                port:
                  name: http
