# docker run --read-only --tmpfs /tmp -v ./ci:/config:ro -v .:/workspace -v state:/state -v ./out:/artifacts \
#   agentctl run /config/workflow.yaml --workspace /workspace
FROM node:24-slim

COPY dist /opt/agentctl
RUN ln -s /opt/agentctl/agentctl.js /usr/local/bin/agentctl \
  && ln -s /opt/agentctl/agctl.js /usr/local/bin/agctl \
  && ln -s /opt/agentctl/agctl.js /usr/local/bin/agt \
  && install -d -o 65532 -g 65532 /config /workspace /state /artifacts

USER 65532:65532
ENV HOME=/tmp AGENTCTL_CODE_CACHE=off
WORKDIR /workspace
ENTRYPOINT ["agentctl", "--db", "/state/runtime.db"]
CMD ["--help"]
