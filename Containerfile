# For Docker and Podman, on x86-64 and Arm. See docs/containers.md.
FROM debian:12-slim

RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
        bubblewrap ca-certificates git python3-venv tini \
    && rm -rf /var/lib/apt/lists/*

# Outside the home folder, so that a new image brings the new course to an old volume.
COPY . /tmp/source
RUN python3 -m venv /opt/archlab \
    && /opt/archlab/bin/pip install --no-cache-dir /tmp/source \
    && ln -s /opt/archlab/bin/archlab /usr/local/bin/archlab \
    && rm -rf /tmp/source

# Mount the volume on this home: it holds the workspace and the user's state.
RUN useradd --create-home --uid 1000 --shell /bin/bash learner
USER learner
WORKDIR /home/learner
ENV LANG=C.UTF-8 SHELL=/bin/bash

EXPOSE 8888
# Something has to reap the processes that an answer leaves behind.
ENTRYPOINT ["tini", "--"]
CMD ["archlab", "start", "--no-browser", "--ip", "0.0.0.0", "--port", "8888"]
