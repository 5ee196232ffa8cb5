apiVersion: v2
name: beliefguard
description: A proxy that puts a proven safety instruction in every request, and its tuner.
version: 0.2.0
appVersion: 0.2.0
kubeVersion: ">=1.23.0-0"
