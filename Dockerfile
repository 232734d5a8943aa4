FROM python:3.13-slim

COPY pyproject.toml constraints.txt README.md /src/
COPY bot /src/bot
COPY cogs /src/cogs
RUN pip install --no-cache-dir -c /src/constraints.txt /src \
    && useradd --system eights \
    && install -d -o eights -m 700 /data

USER eights
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=20s --start-period=2m CMD ["eights", "status"]
ENTRYPOINT ["eights"]
CMD ["run"]
