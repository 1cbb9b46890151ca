# The service calls nothing, so nothing may leave it but answers.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: studfloor
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: studfloor
  policyTypes: [Ingress, Egress]
  ingress:
    - ports:
        - port: http
