# A chain: edit the three places marked EDIT. See docs/operations.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: studfloor

resources:
  - namespace.yaml
  - deployment.yaml
  - service.yaml
  - ingress.yaml
  - batch-ingress.yaml
  - autoscaler.yaml
  - disruption-budget.yaml
  - network-policy.yaml

images:
  - name: studfloor
    newName: registry.example/studfloor # EDIT: where you pushed the image
    newTag: 0.2.0

# Each map is named after its contents, so a change of settings or of house.toml rolls the pods.
configMapGenerator:
  - name: studfloor
    literals:
      - STUDFLOOR_RULEBOOK=roberts # EDIT: the house rules
      - STUDFLOOR_WORKERS=1
  - name: studfloor-house
    files:
      - house.toml

patches:
  - target:
      kind: Ingress
    patch: |-
      - op: add
        path: /spec/rules/0/host
        value: &host studfloor.example # EDIT: the name that tablets will use
      - op: add
        path: /spec/tls/0/hosts
        value: [*host]
