#!/usr/bin/env bash
# etcd, as a gRPC server of someone else's, and grpcurl, as another client.
set -euo pipefail
[ -x .tools/grpc/bin/grpcurl ] || from_conda_forge "$(cd .tools && pwd -P)/grpc" etcd=3.4 grpcurl
