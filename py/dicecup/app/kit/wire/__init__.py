"""The one definition of what Python sends to the page. The build writes web/bridge.d.ts from it and `kit.intents`.

Only annotations use these types, so a running page never loads them.
"""
# ruff: noqa: F403

from dicecup.app.kit.looks import *
from dicecup.app.kit.wire.blocks import *
from dicecup.app.kit.wire.card import *
from dicecup.app.kit.wire.cues import *
from dicecup.app.kit.wire.drop_dead import *
from dicecup.app.kit.wire.effects import *
from dicecup.app.kit.wire.rooms import *
from dicecup.app.kit.wire.seats import *
from dicecup.app.kit.wire.tables import *
from dicecup.app.kit.wire.views import *
from dicecup.app.kit.wire.watching import *
from dicecup.app.kit.wire.yatzy import *
