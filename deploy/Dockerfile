# One image for every role. From the checkout's root: docker build -f deploy/Dockerfile -t playoff .
FROM debian:12-slim AS build
RUN apt-get update \
  && apt-get install -y --no-install-recommends default-jdk-headless curl ca-certificates unzip zip npm
COPY . /source
RUN mkdir /opt/playoff && tar -xzf "$(/source/scripts/release)" -C /opt/playoff --strip-components=1
RUN root=/opt/playoff XDG_CACHE_HOME=/opt/cache bash -c 'source /opt/playoff/scripts/setup.sh && install_opencode' \
  && mv /opt/cache/playoff/tools/opencode-*/opencode /opt/opencode

FROM debian:12-slim
RUN apt-get update \
  && apt-get install -y --no-install-recommends default-jre-headless ca-certificates tini bubblewrap socat ripgrep \
    chromium-headless-shell fontconfig fonts-dejavu-core fonts-noto-cjk fonts-noto-color-emoji \
  && rm -rf /var/lib/apt/lists/* \
  && useradd --create-home playoff \
  && install -d -o playoff -m 700 /data
COPY --from=build /opt/playoff /opt/playoff
COPY --from=build /opt/opencode /usr/local/bin/opencode
ENV PLAYOFF_HOME=/opt/playoff/lib PLAYOFF_DATA=/data LANG=C.UTF-8
RUN /opt/playoff/scripts/archive-classes
USER playoff
WORKDIR /home/playoff
VOLUME /data
ENTRYPOINT ["tini", "--", "/opt/playoff/scripts/launch"]
CMD ["--help"]
