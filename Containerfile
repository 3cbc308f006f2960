# Assay with all that `make verify` and `make test` need:
#
#   podman build -t assay .
#   podman run --rm assay              # make verify
#   podman run --rm assay make test
ARG DEBIAN=12
FROM debian:${DEBIAN}

RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates make
WORKDIR /assay
COPY . .
RUN tools/setup.sh build fuzz prove test node && make
CMD ["make", "verify"]
