# The way in. This file and routes.yaml hold only what the Gateway API itself defines.
apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata:
  name: studfloor
spec:
  controllerName: gateway.envoyproxy.io/gatewayclass-controller
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: studfloor
spec:
  gatewayClassName: studfloor
  infrastructure:
    parametersRef: {group: gateway.envoyproxy.io, kind: EnvoyProxy, name: studfloor}
  listeners:
    - name: https
      hostname: studfloor.example # EDIT: the name that tablets will use
      protocol: HTTPS
      port: 443
      tls:
        certificateRefs:
          - name: studfloor-tls
    - name: http
      protocol: HTTP
      port: 80
