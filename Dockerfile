FROM python:3.12-slim AS build
COPY pyproject.toml constraints.txt README.md /src/
COPY bot /src/bot
COPY cogs /src/cogs
RUN python -m venv /opt/fourfold \
    && /opt/fourfold/bin/pip install --no-cache-dir -c /src/constraints.txt /src

FROM python:3.12-slim
COPY --from=build /opt/fourfold /opt/fourfold
RUN useradd --uid 10001 --home-dir /data --no-create-home fourfold \
    && install -d -o fourfold -g fourfold -m 700 /data
ENV PATH=/opt/fourfold/bin:$PATH \
    FOURFOLD_DATABASE=/data/fourfold.db \
    NUMBA_CACHE_DIR=/data/cache
USER 10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["fourfold"]
