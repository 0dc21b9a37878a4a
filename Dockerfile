FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY pyproject.toml uv.lock README.md LICENSE ./
COPY src src
ENV UV_PROJECT_ENVIRONMENT=/opt/rummikub
RUN uv sync --frozen --no-dev --no-editable --extra postgres --compile-bytecode

FROM python:3.11-slim
RUN useradd --system --create-home --home-dir /data rummikub
COPY --from=build /opt/rummikub /opt/rummikub
ENV PATH=/opt/rummikub/bin:$PATH \
    RUMMIKUB_HOST=0.0.0.0 \
    RUMMIKUB_PORT=8106 \
    RUMMIKUB_DATABASE=sqlite:////data/games.db
USER rummikub
# Holds the compiled solver too, so that only the first start compiles it.
VOLUME /data
EXPOSE 8106
HEALTHCHECK CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8106/healthz')"]
ENTRYPOINT ["rummikub"]
CMD ["serve"]
