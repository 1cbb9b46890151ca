apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: studfloor
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: studfloor
