apiVersion: v1
kind: Service
metadata:
  name: studfloor
spec:
  selector:
    app.kubernetes.io/name: studfloor
  ports:
    - name: http
      port: 80
      targetPort: http
