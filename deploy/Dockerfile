# From the root of the repository: docker build -f deploy/Dockerfile -t beliefguard:0.2.0 .
FROM python:3.11-slim AS base
ENV ORT_DISABLE_TELEMETRY=1 PIP_NO_CACHE_DIR=1 PYTHONUNBUFFERED=1 XDG_CACHE_HOME=/opt/cache

FROM base AS package
COPY . /src
RUN python -m venv /opt/venv && /opt/venv/bin/pip install -c /src/requirements.lock /src

# Converting the judge takes torch. Running it does not, so torch stays in this stage.
FROM package AS judge
RUN /opt/venv/bin/pip install -c /src/requirements.lock --no-deps \
        --index-url https://download.pytorch.org/whl/cpu torch \
    && /opt/venv/bin/pip install -c /src/requirements.lock '/src[local]'
ARG JUDGE_MODEL=multilingual-1
RUN /opt/venv/bin/python -m beliefguard.judges.convert "$JUDGE_MODEL" /tmp/judge

FROM base
RUN useradd --uid 10001 --user-group --create-home --home-dir /var/lib/beliefguard beliefguard
COPY --from=judge --chown=10001:10001 /opt/cache/beliefguard /opt/cache/beliefguard
COPY --from=package /opt/venv /opt/venv
ENV PATH=/opt/venv/bin:$PATH
USER 10001:10001
WORKDIR /etc/beliefguard
EXPOSE 8080 9464 9465
CMD ["python", "-m", "proxy", "--config", "/etc/beliefguard/config.yaml"]
