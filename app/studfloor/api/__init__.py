"""Each question from its JSON to its answer, with no HTTP: the service and the command share it."""
