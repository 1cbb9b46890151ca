apiVersion: v1
kind: Namespace
metadata:
  name: studfloor
  labels:
    pod-security.kubernetes.io/enforce: restricted
