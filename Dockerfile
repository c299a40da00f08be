FROM python:3.13-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY pyproject.toml uv.lock README.md LICENSE ./
COPY app app
COPY data data
COPY migrations migrations
COPY static static
COPY templates templates
ENV UV_PROJECT_ENVIRONMENT=/opt/wordle UV_LINK_MODE=copy
RUN uv sync --frozen --no-dev --no-editable --compile-bytecode

FROM python:3.13-slim
RUN useradd --uid 10001 --no-create-home wordle && install -d -o wordle -m 700 /data
COPY --from=build /opt/wordle /opt/wordle
ENV PATH=/opt/wordle/bin:$PATH WORDLE_DATA_DIR=/data
USER wordle
VOLUME /data
EXPOSE 8000
# An empty ProxyHandler, or the check would go to whatever http_proxy names for the feed.
HEALTHCHECK --timeout=10s --start-period=30s CMD ["python", "-c", "from urllib.request import *; build_opener(ProxyHandler({})).open('http://127.0.0.1:8000/healthz')"]
CMD ["wordle-replay", "serve", "--host", "0.0.0.0"]
