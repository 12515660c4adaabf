#!/usr/bin/env bash
# Apicurio's schema registry from Maven Central, and Confluent's Python serialisers from PyPI.
set -euo pipefail
version=2.3.1.Final
tools=$(cd .tools && pwd -P)

if [ ! -f "$tools/apicurio/registry.jar" ]; then
  rm -rf "$tools/apicurio" && mkdir "$tools/apicurio" && cd "$tools/apicurio"
  mvn --batch-mode --quiet -DoutputDirectory=. -Dartifact="io.apicurio:apicurio-registry-app:$version:tar.gz:all" \
    org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy
  tar -xzf ./*.tar.gz && rm ./*.tar.gz
  mv ./*-runner.jar registry.jar
fi

if [ ! -f "$tools/confluent/installed" ]; then
  python3 -m venv "$tools/confluent"
  "$tools/confluent/bin/pip" install --quiet --disable-pip-version-check \
    'confluent-kafka[avro,json,protobuf,schemaregistry]==2.16.2' grpcio-tools==1.86.1
  touch "$tools/confluent/installed"
fi
