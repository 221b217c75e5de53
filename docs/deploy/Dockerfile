# From the top of a checkout:
#   docker build --file docs/deploy/Dockerfile --tag dicecup .
#   docker run --publish 127.0.0.1:8000:8000 --volume dicecup:/data dicecup
FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/dicecup
RUN /opt/dicecup/bin/pip install "/source[server]"

FROM python:3.11-slim
COPY --from=build /opt/dicecup /opt/dicecup
RUN useradd --system dicecup && install --directory --owner=dicecup /data
USER dicecup
VOLUME /data
ENV DICECUP_DATABASE=sqlite:////data/leaderboard.db
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["/opt/dicecup/bin/dicecup", "serve", "--host", "0.0.0.0", "--port", "8000"]
