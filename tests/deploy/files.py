"""The deployment's files, read once."""

import yaml

from harness.balancer import DEPLOY

DOCKERFILE = (DEPLOY.parent / "Dockerfile").read_text()
KUSTOMIZATION = yaml.safe_load((DEPLOY / "chain/kustomization.yaml").read_text())

CHAIN = {}  # each spec, by kind and then by name
for file in KUSTOMIZATION["resources"]:
    for part in yaml.safe_load_all((DEPLOY / "chain" / file).read_text()):
        CHAIN.setdefault(part["kind"], {})[part["metadata"]["name"]] = part.get("spec")
