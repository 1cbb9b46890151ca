FROM python:3.13-slim-trixie AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_ROOT_USER_ACTION=ignore
WORKDIR /src

COPY requirements.txt ./
RUN python -m venv --without-pip /opt/studfloor \
    && pip --python /opt/studfloor/bin/python install --no-deps --only-binary :all: -r requirements.txt

COPY pyproject.toml README.md ./
COPY app app
# The check fails the build if requirements.txt misses a dependency.
RUN pip wheel --no-deps --wheel-dir dist . \
    && pip --python /opt/studfloor/bin/python install --no-deps dist/*.whl \
    && pip --python /opt/studfloor/bin/python check


FROM python:3.13-slim-trixie
COPY --from=build /opt/studfloor /opt/studfloor
# On this host address the server does not start until it is given keys.
# /dev/shm takes worker heartbeats, and stays writable in a read-only container.
ENV PATH=/opt/studfloor/bin:$PATH \
    STUDFLOOR_HOST=0.0.0.0 \
    STUDFLOOR_PORT=8000 \
    TMPDIR=/dev/shm
USER 10001:10001
EXPOSE 8000
# Not urllib, which would obey a proxy variable.
HEALTHCHECK --interval=10s --timeout=5s --start-period=10s \
    CMD ["python", "-c", "import http.client, os, sys; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['STUDFLOOR_PORT']), timeout=3); c.request('GET', '/healthz'); sys.exit(c.getresponse().status != 200)"]
ENTRYPOINT ["studfloor"]
CMD ["serve"]
