#!/usr/bin/env bash
# Apache Kafka's broker, tools and Java clients, from Maven Central into .tools/kafka/libs.
set -euo pipefail
version=4.4.0
home=$(cd .tools && pwd -P)/kafka
[ ! -f "$home/libs/kafka_2.13-$version.jar" ] || exit 0

rm -rf "$home" && mkdir "$home"
dependency() { echo "<dependency><groupId>org.apache.kafka</groupId><artifactId>$1</artifactId><version>$version</version></dependency>"; }
cat >"$home/pom.xml" <<POM
<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>local</groupId><artifactId>kafka</artifactId><version>$version</version>
  <dependencies>$(dependency kafka_2.13)$(dependency kafka-tools)</dependencies>
</project>
POM
mvn --batch-mode --quiet --file "$home/pom.xml" -DoutputDirectory="$home/incoming" \
  org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies
mv "$home/incoming" "$home/libs"
