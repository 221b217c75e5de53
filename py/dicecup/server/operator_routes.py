"""The routes that an operator's tools, and their own browser, call."""

from __future__ import annotations

import secrets
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from dicecup.server.calls import Services
from dicecup.server.errors import Refusal
from dicecup.server.guards import GuardedRoute
from dicecup.server.messages import Problem

_BEARER = HTTPBearer(auto_error=False, scheme_name="MetricsToken", description="The server's DICECUP_METRICS_TOKEN.")
router = APIRouter(route_class=GuardedRoute)


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz", responses={503: {"model": Problem}})
def health(request: Request) -> dict[str, str]:
    """Whether the database can store a game now."""
    request.app.state.services.database.check_health()
    return {"status": "ok"}


@router.get("/metrics", response_class=Response, responses={"4XX": {"model": Problem}})
async def metrics(
    request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]
) -> Response:
    """This process's figures, in Prometheus's text format."""
    services: Services = request.app.state.services
    token = services.settings.metrics_token
    if token is None:
        raise Refusal(404, "this server has no DICECUP_METRICS_TOKEN, so it shows no metrics")
    if bearer is None or not secrets.compare_digest(bearer.credentials.encode(), token.encode()):
        raise Refusal(401, "this needs the server's metrics token")
    return Response(generate_latest(services.metrics.registry), media_type=CONTENT_TYPE_PLAIN_0_0_4)


@router.get("/address.json", include_in_schema=False)
def address(request: Request) -> dict[str, str | None]:
    """Where phones can open the game. A page on localhost asks, since its own address is no use in an invitation."""
    on_this_machine = request.client is not None and request.client.host in ("127.0.0.1", "::1")
    return {"address": request.app.state.address_for_phones() if on_this_machine else None}
